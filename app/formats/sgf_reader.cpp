#include "app/formats/ascii.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"
#include "engine/rules/opening.hpp"

#include <utility>

namespace inarow::formats {
namespace {

class SgfReader {
public:
    SgfReader(std::string_view tree, const PartialSpec& stated) : tree_(tree) {
        const SgfNode root = rootOf(tree);
        native_ = isInarow(root);
        if (native_)
            readInarowHeader(root, draft_);
        else
            readSgfHeader(tree, root, stated, draft_);
        steps_ = openingRule(draft_.spec.opening.value_or(Opening::Free)).offersFifthMoves();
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
            while (scanner.takeProperties(node))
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
        return native_ ? name == "M" : name == "B" || name == "W" || (steps_ && name == sgfStep);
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

    /// Calls back with each cell of a list of points and rectangles.
    template <typename Visit>
    void forEachPoint(const SgfProperty& property, Visit visit) {
        for (const std::string_view value : property.all()) {
            const auto [from, to] = halves(value);
            const std::optional<Cell> a = point(from);
            const std::optional<Cell> b = to.empty() ? a : point(to);
            if (!a || !b || !isOnBoard(*a) || !isOnBoard(*b)) {
                notePoint(value);
                continue;
            }
            const auto [left, right] = std::minmax(a->column, b->column);
            const auto [bottom, top] = std::minmax(a->row, b->row);
            countPoints((right - left + 1) * (top - bottom + 1));
            for (int x = left; x <= right; ++x) {
                for (int y = bottom; y <= top; ++y)
                    visit(Cell{x, y});
            }
        }
    }

    /// A single point takes four bytes, so only large rectangles can reach the limit.
    void countPoints(int count) {
        points_ += count;
        const qint64 most = std::max<qint64>(maxFileMoves, std::ssize(tree_) / 2);
        if (points_ > most)
            throw ReadError{ReadError::Kind::TooLarge,
                            Wording::tr("the game marks or sets up more than %1 million "
                                        "points, which is the limit")
                                .arg(most / 1'000'000)};
    }

    void notePoint(std::string_view value) {
        if (!value.empty() && !std::exchange(strayPoint_, true))
            draft_.warnings.append(
                Wording::tr("marks and set-up stones that are not on the board, such as “%1”, "
                            "were left out")
                    .arg(excerpt(value)));
    }

    /// A move that the file gives no colour is in our own words.
    std::optional<Move> moveIn(std::string_view value, Colour colour) const {
        if (colour == Colour::None) {
            if (const std::optional<Move> move = parseMove(value); move && !move->isDeparture())
                return move;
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
        if (native_ || property.name == sgfStep) {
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
        const std::optional<Move> move = moveIn(value, colour);
        if (line_.obstructed || (move && line_.setups == setups_)) {
            line_.node = draft_.add(line_.node, move.value_or(Move::pass()), colour);
            return;
        }
        line_.obstructed = true;
        line_.node = draft_.addObstacle(
            line_.node, move ? Wording::tr("stones are added or removed before it")
                             : Wording::tr("“%1” is not a move").arg(excerpt(value)));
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
        const qint64 before = points_;
        const Colour colour = property.name == "AB" ? Colour::Black : Colour::White;
        const bool erases = property.name == "AE";
        forEachPoint(property, [&](Cell cell) {
            if (atStart && erases)
                stones_.erase(cell);
            else if (atStart)
                stones_[cell] = colour;
        });
        if (points_ == before)
            return;
        line_.setups = atStart ? ++setups_ : -1;
        if (!atStart && !std::exchange(lateSetup_, true))
            draft_.warnings.append(
                Wording::tr("stones that are added or removed during the game were left out"));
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
        GameTree& tree = draft_.record.tree;
        const auto shape = std::ranges::find(markProperties, name);
        if (native_ && name == "MS") {
            const qint64 spent = toNumber<qint64>(property.first()).value_or(0);
            tree.setSpent(owner, Milliseconds(spent));
        } else if (native_ && name == "HEAD") {
            draft_.record.head = owner;
        } else if (name == "C") {
            for (const std::string_view value : property.all())
                tree.editNotes(owner).addComment(textOf(value));
        } else if (shape != markProperties.end()) {
            readMarks(property, static_cast<Mark::Shape>(shape - markProperties.begin()),
                      tree.editNotes(owner));
        } else {
            PackedNotes& notes = tree.editNotes(owner);
            notes.addProperty(name);
            for (const std::string_view value : property.all())
                notes.addValue(value);
        }
    }

    void readMarks(const SgfProperty& property, Mark::Shape shape, PackedNotes& notes) {
        if (shape != Mark::Shape::Label) {
            forEachPoint(property, [&](Cell cell) { notes.addMark({cell, shape}); });
            return;
        }
        for (const std::string_view value : property.all()) {
            const auto [place, label] = halves(value);
            if (const std::optional<Cell> cell = point(place); cell && isOnBoard(*cell))
                notes.addMark({*cell, shape, textOf(label)});
            else
                notePoint(value);
        }
    }

    void finish() {
        Record& record = draft_.record;
        for (const auto& [cell, colour] : stones_)
            record.setup.stones.push_back({cell, colour});
        if (!native_)
            record.head = mainLineEnd_.value_or(line_.node);
    }

    std::string_view tree_;
    Draft draft_;
    bool native_ = false;
    bool steps_ = false;
    bool inPairs_ = false;
    PartialSpec::Size size_;

    Line line_;
    std::vector<Fork> forks_;
    std::optional<NodeId> mainLineEnd_;
    std::map<Cell, Colour> stones_;
    qint64 points_ = 0;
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
