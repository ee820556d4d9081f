#include "app/formats/ascii.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"

#include <utility>

namespace inarow::formats {
namespace {

/// A property may occur once in a node, but programs repeat them and empty nodes are merged.
void mergeRepeats(std::vector<Property>& properties) {
    if (properties.size() < 2)
        return;
    std::map<std::string, std::size_t> places;
    for (Property& property : std::exchange(properties, {})) {
        const auto [place, isNew] = places.emplace(property.name, properties.size());
        if (isNew)
            properties.push_back(std::move(property));
        else
            std::ranges::move(property.values,
                              std::back_inserter(properties[place->second].values));
    }
}

class SgfReader {
public:
    SgfReader(std::string_view tree, const PartialSpec& stated) : tree_(tree), budget_(tree) {
        const SgfNode root = rootOf(tree);
        native_ = isInarow(root);
        if (native_)
            readInarowHeader(root, draft_);
        else
            readSgfHeader(tree, root, stated, draft_);
        size_ = draft_.spec.size.value();
        inPairs_ = draft_.spec.over(stated).completed().stonesPerTurn == 2;
    }

    Draft read(Progress& pace) && {
        using Token = SgfScanner::Token;
        SgfScanner scanner(tree_);
        SgfNode node;
        for (Token token = scanner.next(); token != Token::End; token = scanner.next()) {
            pace.reach(tree_.size() - scanner.rest().size(), tree_.size());
            if (token == Token::Open)
                open();
            else if (token == Token::Close)
                close();
            scanner.takeProperties(node);
            if (!node.empty())
                readNode(node);
        }
        if (!forks_.empty())
            draft_.warnings.append(Wording::tr("the file stops in the middle of the game"));
        finish();
        return std::move(draft_);
    }

private:
    /// Where the next move goes.
    struct Line {
        NodeId node = NodeId::Root;
        /// The set-up properties met on the way here. A game has one set-up, so only lines that
        /// have met the same ones as the first line can be played.
        int setups = 0;
        /// Whether it has met an obstacle, after which no other matters.
        bool obstructed = false;

        friend bool operator==(const Line&, const Line&) = default;
    };
    struct Fork {
        Line line;
        int depth = 0;
    };

    void open() {
        if (forks_.empty() || forks_.back().line != line_)
            forks_.push_back({line_});
        ++forks_.back().depth;
    }

    void close() {
        if (!mainLineEnd_)
            mainLineEnd_ = line_.node;
        if (forks_.empty())
            return;
        line_ = forks_.back().line;
        if (--forks_.back().depth == 0)
            forks_.pop_back();
    }

    bool isMove(std::string_view name) const {
        return native_ ? name == "M" : name == "B" || name == "W";
    }

    bool isSetup(std::string_view name) const {
        return !native_ && (name == "AB" || name == "AW" || name == "AE" || name == "PL");
    }

    bool isHeader(std::string_view name) const {
        return native_ ? isInarowHeader(name) : isSgfHeader(name);
    }

    void readNode(const SgfNode& node) {
        // Some programs put every move into the root, whose other properties stay with it.
        const auto inHeader = [this](const SgfProperty& each) { return isHeader(each.name); };
        const bool isRoot = std::exchange(first_, false) && std::ranges::any_of(node, inHeader);
        for (const SgfProperty& property : node) {
            if (isSetup(property.name))
                readSetup(property);
        }
        for (const SgfProperty& property : node) {
            if (isMove(property.name))
                readMove(property);
        }
        const NodeId owner = isRoot ? NodeId::Root : line_.node;
        for (const SgfProperty& property : node) {
            const std::string& name = property.name;
            if (!isMove(name) && !isSetup(name) && !(owner == NodeId::Root && isHeader(name)))
                readNote(property, owner);
        }
    }

    std::optional<Cell> point(std::string_view text) const {
        text = trimmed(text);
        if (native_ || text.size() != 2 || !isLetter(text[0]) || !isLetter(text[1]))
            return parseCell(text);
        // Capitals mean 27 to 52, but some programs use them on small boards for 1 to 26.
        const int capitals = std::max(size_.width, size_.height) > 26 ? 26 : 0;
        const auto number = [capitals](char c) {
            return isUpper(c) ? c - 'A' + capitals : c - 'a';
        };
        return Cell{number(text[0]), size_.height - 1 - number(text[1])};
    }

    bool isOnBoard(Cell cell) const {
        return cell.column < size_.width && cell.row >= 0 && cell.row < size_.height;
    }

    /// A list of points and rectangles.
    std::vector<Cell> points(const SgfProperty& property) {
        std::vector<Cell> cells;
        for (const std::string_view value : property.all()) {
            const auto [from, to] = halves(value);
            const std::optional<Cell> a = point(from);
            const std::optional<Cell> b = to.empty() ? a : point(to);
            if (!a || !b || !isOnBoard(*a) || !isOnBoard(*b)) {
                notePoint(value);
                continue;
            }
            budget_.spend(NoteBudget::perMark * (std::abs(a->column - b->column) + 1) *
                              (std::abs(a->row - b->row) + 1),
                          draft_);
            for (int x = std::min(a->column, b->column); x <= std::max(a->column, b->column); ++x) {
                for (int y = std::min(a->row, b->row); y <= std::max(a->row, b->row); ++y)
                    cells.push_back({x, y});
            }
        }
        return cells;
    }

    void notePoint(std::string_view value) {
        if (!value.empty() && !std::exchange(strayPoint_, true))
            draft_.warnings.append(
                Wording::tr("marks and set-up stones that are not on the board, such as “%1”, "
                            "were left out")
                    .arg(excerpt(value)));
    }

    std::optional<Move> moveIn(std::string_view value) const {
        if (native_) {
            const auto [word, seatText] = halves(value);
            const int seat = toNumber(seatText).value_or(0);
            const bool seated = seat >= 1 && seat <= maxPlayers;
            const std::optional<Move> move =
                parseMove(word, seated ? seatAt(seat - 1) : Seat::First);
            return move && move->isDeparture() == seated ? move : std::nullopt;
        }
        const bool small = size_.width <= 19 && size_.height <= 19;
        if (value.empty() || isWord(value, "pass") || (small && isWord(value, "tt")))
            return Move::pass();
        const std::optional<Cell> cell = point(value);
        return cell ? std::optional(Move::stone(*cell)) : std::nullopt;
    }

    void readMove(const SgfProperty& property) {
        if (native_) {
            addMove(trimmed(property.first()), Colour::None);
            return;
        }
        const Colour named = property.name == "B" ? Colour::Black : Colour::White;
        for (std::string_view value : property.all()) {
            // Little Golem writes a resignation as a move.
            if (isWord(trimmed(value), "resign")) {
                if (!mainLineEnd_ && !draft_.result)
                    draft_.result = {Move::Kind::Resign, named == Colour::Black ? 2 : 1};
                continue;
            }
            if (!turnStated_ && draft_.record.tree.size() == 1)
                draft_.record.setup.toMove = named;
            do {
                addMove(inPairs_ ? takeStone(value) : trimmed(std::exchange(value, {})), named);
            } while (!value.empty());
        }
    }

    void addMove(std::string_view value, Colour colour) {
        checkMoveCount(static_cast<qint64>(draft_.record.tree.size()));
        const std::optional<Move> move = moveIn(value);
        storeNewestNotes();
        line_.node = draft_.add(line_.node, move.value_or(Move::pass()), colour);
        if (line_.obstructed || (move && line_.setups == setups_))
            return;
        line_.obstructed = true;
        budget_.spend(NoteBudget::perProperty, draft_);
        draft_.obstacles[line_.node] = move ? Wording::tr("stones are added or removed before it")
                                            : Wording::tr("“%1” is not a move").arg(excerpt(value));
    }

    void readSetup(const SgfProperty& property) {
        const bool atStart = draft_.record.tree.size() == 1 && !mainLineEnd_;
        if (property.name == "PL") {
            if (atStart) {
                const std::string_view turn = trimmed(property.first());
                const bool white = isWord(turn, "w") || turn == "2";
                draft_.record.setup.toMove = white ? Colour::White : Colour::Black;
                turnStated_ = true;
            }
            return;
        }
        const std::vector<Cell> cells = points(property);
        if (cells.empty())
            return;
        line_.setups = atStart ? ++setups_ : -1;
        if (!atStart) {
            if (!std::exchange(lateSetup_, true))
                draft_.warnings.append(
                    Wording::tr("stones that are added or removed during the game were left out"));
            return;
        }
        for (const Cell cell : cells) {
            if (property.name == "AE")
                stones_.erase(cell);
            else
                stones_[cell] = property.name == "AB" ? Colour::Black : Colour::White;
        }
    }

    std::string textOf(std::string_view value) const {
        std::string text = unescaped(value);
        if (!native_) {
            // RenLib ends a comment's title with this byte, and converters copy it.
            std::ranges::replace(text, '\b', '\n');
            std::ranges::replace(text, '\t', ' ');
        }
        return text;
    }

    void readNote(const SgfProperty& property, NodeId owner) {
        const std::string& name = property.name;
        const auto* const shape = std::ranges::find(markProperties, name);
        if (native_ && name == "MS") {
            const qint64 spent = toNumber<qint64>(property.first()).value_or(0);
            draft_.record.tree.setSpent(owner, Milliseconds(spent));
        } else if (native_ && name == "HEAD") {
            draft_.record.head = owner;
        } else if (name == "C") {
            std::string& comment = notesOf(owner).comment;
            for (const std::string_view value : property.all())
                comment.append(comment.empty() ? "" : "\n").append(textOf(value));
        } else if (shape != markProperties.end()) {
            readMarks(property, static_cast<Mark::Shape>(shape - markProperties.begin()),
                      notesOf(owner).marks);
        } else {
            const std::size_t count = property.all().count();
            budget_.spend(NoteBudget::perProperty + count * NoteBudget::perValue, draft_);
            Property& kept = notesOf(owner).properties.emplace_back(Property{name, {}});
            kept.values.reserve(count);
            for (const std::string_view value : property.all())
                kept.values.emplace_back(value);
        }
    }

    /// Nearly all notes are on the newest node. The few others wait for the end.
    Notes& notesOf(NodeId node) {
        if (node != newest())
            return lateNotesOf(node);
        if (!newestNotes_) {
            budget_.spend(NoteBudget::perNode, draft_);
            newestNotes_.emplace();
        }
        return *newestNotes_;
    }

    Notes& lateNotesOf(NodeId node) {
        const auto [place, isNew] = lateNotes_.try_emplace(node, draft_.record.tree.notes(node));
        if (isNew) {
            budget_.spend(NoteBudget::perNode, draft_);
            draft_.record.tree.setNotes(node, {});
        }
        return place->second;
    }

    NodeId newest() const { return static_cast<NodeId>(draft_.record.tree.size() - 1); }

    void store(NodeId node, Notes notes) {
        mergeRepeats(notes.properties);
        draft_.record.tree.setNotes(node, std::move(notes));
    }

    void storeNewestNotes() {
        if (newestNotes_)
            store(newest(), *std::exchange(newestNotes_, {}));
    }

    void readMarks(const SgfProperty& property, Mark::Shape shape, std::vector<Mark>& marks) {
        if (shape != Mark::Shape::Label) {
            for (const Cell cell : points(property))
                marks.push_back({cell, shape});
            return;
        }
        budget_.spend(property.all().count() * NoteBudget::perMark, draft_);
        for (const std::string_view value : property.all()) {
            const auto [place, label] = halves(value);
            if (const std::optional<Cell> cell = point(place); cell && isOnBoard(*cell))
                marks.push_back({*cell, shape, textOf(label)});
            else
                notePoint(value);
        }
    }

    void finish() {
        Record& record = draft_.record;
        storeNewestNotes();
        for (auto& [node, notes] : lateNotes_)
            store(node, std::move(notes));
        for (const auto& [cell, colour] : stones_)
            record.setup.stones.push_back({cell, colour});
        if (!native_)
            record.head = mainLineEnd_.value_or(line_.node);
    }

    std::string_view tree_;
    NoteBudget budget_;
    Draft draft_;
    bool native_ = false;
    bool inPairs_ = false;
    PartialSpec::Size size_;

    Line line_;
    std::vector<Fork> forks_;
    std::optional<NodeId> mainLineEnd_;
    std::optional<Notes> newestNotes_;
    std::map<NodeId, Notes> lateNotes_;
    std::map<Cell, Colour> stones_;
    int setups_ = 0;
    bool first_ = true;
    bool turnStated_ = false;
    bool lateSetup_ = false;
    bool strayPoint_ = false;
};

} // namespace

Draft readSgf(std::string_view tree, const PartialSpec& stated, Progress pace) {
    return SgfReader(tree, stated).read(pace);
}

} // namespace inarow::formats
