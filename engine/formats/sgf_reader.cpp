#include "ascii.hpp"
#include "sgf.hpp"
#include "wording.hpp"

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
    SgfReader(std::string_view tree, const PartialSpec& stated) : tree_(tree) {
        const SgfNode root = rootOf(tree);
        native_ = isInarow(root);
        if (native_)
            readInarowHeader(root, draft_);
        else
            readSgfHeader(root, stated, draft_);
        size_ = draft_.spec.size.value();
    }

    Draft read(Pace& pace) && {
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
            for (int x = std::min(a->column, b->column); x <= std::max(a->column, b->column); ++x) {
                for (int y = std::min(a->row, b->row); y <= std::max(a->row, b->row); ++y)
                    cells.push_back({x, y});
            }
            if (points_ + std::ssize(cells) > maxFileMoves)
                throw ReadError{ReadError::Kind::TooLarge,
                                Wording::tr("the game marks or sets up more than %1 million "
                                            "points, which is the limit")
                                    .arg(maxFileMoves / 1'000'000)};
        }
        points_ += std::ssize(cells);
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
        const std::string_view value = trimmed(property.first());
        const std::optional<Move> move = moveIn(value);
        const Colour named = property.name == "B" ? Colour::Black : Colour::White;
        if (!native_ && !turnStated_ && draft_.record.tree.size() == 1)
            draft_.record.setup.toMove = named;
        line_.node =
            draft_.add(line_.node, move.value_or(Move::pass()), native_ ? Colour::None : named);
        if (!move)
            draft_.obstacles[line_.node] = Wording::tr("“%1” is not a move").arg(excerpt(value));
        else if (line_.setups != setups_)
            draft_.obstacles[line_.node] = Wording::tr("stones are added or removed before it");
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
            std::string& comment = notes_[owner].comment;
            for (const std::string_view value : property.all())
                comment += (comment.empty() ? "" : "\n") + textOf(value);
        } else if (shape != markProperties.end()) {
            readMarks(property, static_cast<Mark::Shape>(shape - markProperties.begin()),
                      notes_[owner].marks);
        } else {
            const std::vector<std::string_view> values = property.all();
            notes_[owner].properties.push_back({name, {values.begin(), values.end()}});
        }
    }

    void readMarks(const SgfProperty& property, Mark::Shape shape, std::vector<Mark>& marks) {
        if (shape != Mark::Shape::Label) {
            for (const Cell cell : points(property))
                marks.push_back({cell, shape});
            return;
        }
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
        for (auto& [node, notes] : notes_) {
            mergeRepeats(notes.properties);
            record.tree.setNotes(node, std::move(notes));
        }
        for (const auto& [cell, colour] : stones_)
            record.setup.stones.push_back({cell, colour});
        if (!native_)
            record.head = mainLineEnd_.value_or(line_.node);
    }

    std::string_view tree_;
    Draft draft_;
    bool native_ = false;
    PartialSpec::Size size_;

    Line line_;
    std::vector<Fork> forks_;
    std::optional<NodeId> mainLineEnd_;
    std::map<NodeId, Notes> notes_;
    std::map<Cell, Colour> stones_;
    int setups_ = 0;
    qint64 points_ = 0;
    bool first_ = true;
    bool turnStated_ = false;
    bool lateSetup_ = false;
    bool strayPoint_ = false;
};

} // namespace

Draft readSgf(std::string_view tree, const PartialSpec& stated, Pace pace) {
    return SgfReader(tree, stated).read(pace);
}

} // namespace inarow::formats
