#include "app/formats/ascii.hpp"
#include "app/formats/list_ending.hpp"
#include "app/formats/list_notes.hpp"
#include "app/formats/list_survey.hpp"
#include "app/formats/move_list.hpp"
#include "app/formats/wording.hpp"

#include <utility>

namespace inarow::formats {
namespace {

using Kind = MoveToken::Kind;
using Role = ListLine::Role;

/// The row of a stone that is named by its column alone.
constexpr int anyRow = std::numeric_limits<std::int16_t>::min();

QString notAMove(std::string_view text) {
    return Wording::tr("“%1” is not a move").arg(excerpt(text));
}

/// Such as "7,", "n/a,7" or a spreadsheet's "#REF!,7".
bool isHalfAPair(std::string_view line) {
    const std::size_t comma = line.find_first_of(",;\t");
    if (line.starts_with("# ") || line.starts_with("//") || comma == std::string_view::npos ||
        comma != line.find_last_of(",;\t"))
        return false;
    return toNumber(line.substr(0, comma)).value_or(maxSide) < maxSide ||
           toNumber(line.substr(comma + 1)).value_or(maxSide) < maxSide;
}

/// Text that is still to be read as a line of play.
struct Variation {
    NodeId parent = NodeId::Root;
    int depth = 0;
    std::string_view text{};
};

/// What the lines of play of one game share.
struct Reading {
    Draft& draft;
    const ListSurvey& survey;
    Progress& pace;
    ListNotes notes;
    std::vector<Variation> variations{};
    /// The colour that X stands for, once a move has shown it.
    Colour cross = Colour::Black;
};

/// Drafts one line of play, and leaves its variations for later so that the tree is depth-first.
class LineReader {
public:
    LineReader(Reading& reading, const Variation& line)
        : reading_(reading), draft_(reading.draft), survey_(reading.survey), notes_(reading.notes),
          line_(line), node_(line.parent), ending_(survey_.swapped) {}

    /// Returns the line's last node.
    NodeId read() && {
        ListLines lines(line_.text, survey_.columns, reading_.pace,
                        survey_.hasProse && line_.depth == 0);
        while (const std::optional<ListLine> line = lines.next()) {
            if (line->role == Role::Prose)
                readProse(*line);
            else
                line->forEachToken([this](const MoveToken& token, const MoveTokens& rest) {
                    readToken(token, rest);
                });
            endLine();
        }
        finish();
        return node_;
    }

private:
    const GameTree& tree() const { return draft_.record.tree; }
    int moveNumber() const { return tree().moveNumber(node_); }

    void readProse(const ListLine& line) {
        const std::string_view text = trimmed(line.text);
        if (survey_.pairs && isHalfAPair(text)) {
            stop(notAMove(text));
            return;
        }
        bool plain = false;
        line.forEachToken([&](const MoveToken& token, const MoveTokens&) {
            plain = plain || token.kind != Kind::Comment;
            if (plain)
                notes_.warnOfMention(token);
            else
                notes_.addComment(token.text);
        });
        if (!plain)
            return;
        hadProse_ = true;
        if (survey_.columns > 0 && line.moves > line.words)
            notes_.warnUnplayed(text);
        if (stones_ > 0 && couldBeASlip(text))
            addStray(text);
        else
            notes_.add(text);
    }

    void readToken(const MoveToken& token, const MoveTokens& rest) {
        reading_.pace.reach(token.text.data() - line_.text.data(), line_.text.size());
        if (token.isMove()) {
            readMove(token, rest);
        } else if (token.kind == Kind::Number) {
            readNumber(token, rest);
        } else if (token.kind == Kind::Term) {
            readTerm(token, rest);
        } else if (token.kind == Kind::Word) {
            addStray(token.text);
        } else if (token.kind == Kind::Score) {
            ending_.addScore(token);
        } else if (token.kind == Kind::Comment) {
            notes_.addComment(token.text);
        } else if (token.kind == Kind::Link) {
            if (stones_ == 0)
                keepStray();
            notes_.add(token.text);
            linked_ = true;
        } else if (token.kind == Kind::Aside) {
            readAside(token.text);
        } else if (token.kind == Kind::Dashes) {
            readDashes();
        } else if (token.kind == Kind::Diagram && draft_.record.setup.empty() && stones_ > 0) {
            notes_.add(token.text);
        }
    }

    static MoveToken peek(MoveTokens rest) {
        std::optional<MoveToken> token = rest.next();
        if (token && token->term == Term::Filler)
            token = rest.next();
        return token.value_or(MoveToken{Kind::LineEnd});
    }

    void readMove(const MoveToken& token, const MoveTokens& rest) {
        if (token.kind == Kind::Pair && !survey_.pairs) {
            addStray(token.text);
            return;
        }
        if (stones_ == 0 && !strayIsSlip() && (!draft_.typed || endsInColon()))
            keepStray();
        // A mistyped move cannot be passed over: every later stone would change colour.
        if (!stray_.empty())
            stop(notAMove(std::exchange(stray_, {})));
        if (token.kind == Kind::Typo) {
            stop(notAMove(token.text));
            return;
        }
        if (token.kind == Kind::Pair &&
            (token.cell.column >= survey_.spec.width || token.cell.row >= survey_.spec.height)) {
            stop(inWords({describe(Refusal::OffBoard, {}).pattern, {std::string(token.text)}}));
            return;
        }
        const Move move = token.kind == Kind::Term ? Move::pass() : Move::stone(cellOf(token));
        if (stones_ == 0 && ending_.result())
            draft_.result = std::exchange(ending_, ListEnding(survey_.swapped)).result();
        else if (ending_.result())
            stop(inWords(describe(Refusal::GameOver, move)));
        if (line_.depth == 0 && stones_ == 3 && survey_.addsTwo && !addedTwo_)
            add(Move::addTwo());

        const Term label = survey_.coloursFollow ? peek(rest).term : label_.term;
        if (moveNumber() == 0 && label == Term::Nought && draft_.record.setup.empty())
            reading_.cross = Colour::White;
        add(move, colourOf(label));
        label_ = {};
        ++inTurn_;
        // More stones than cells cannot be played, and need no memory.
        stones_ += int{move.isStone()};
        stopped_ = stopped_ || stones_ > qint64{survey_.spec.width} * survey_.spec.height;
    }

    Cell cellOf(const MoveToken& token) const {
        const Cell cell = token.cell;
        if (token.kind == Kind::Column)
            return {cell.column, anyRow};
        if (token.kind == Kind::Pair)
            return {cell.column, survey_.spec.height - 1 - cell.row};
        return {cell.column - int{survey_.skipsColumnI && cell.column > columnI}, cell.row};
    }

    Colour colourOf(Term term) const {
        if (!isColour(term))
            return Colour::None;
        const bool black =
            term == Term::Black ||
            (term != Term::White && (term == Term::Cross) == (reading_.cross == Colour::Black));
        return black ? Colour::Black : Colour::White;
    }

    void readNumber(const MoveToken& token, const MoveTokens& rest) {
        const bool follows =
            turns_.empty() ? inTurn_ == 0 : token.number == turns_.back().first + 1;
        const Kind next = peek(rest).kind;
        if (token.dots == 0 && (!follows || next == Kind::Number || next == Kind::LineEnd)) {
            addStray(token.text);
        } else if (token.dots <= 1) {
            endTurn();
            if (!stopped_)
                turns_.emplace_back(token.number, node_);
        }
    }

    /// Past the opening, "swap" and "keep" are words like any other.
    bool isStep(const MoveToken& token) const {
        constexpr int lastStone = 5;
        const bool early = moveNumber() > 0 && moveNumber() <= lastStone;
        return survey_.hasSteps && token.step() && (early || draft_.typed);
    }

    void readTerm(const MoveToken& token, const MoveTokens& rest) {
        if (token.text.data() == survey_.choiceWord) {
            add(token.term == Term::White ? Move::takeWhite() : Move::takeBlack());
        } else if (token.text.data() == survey_.winnerWord) {
            ending_.addTerm(Term::Wins, colourOf(token.term));
        } else if (isStep(token)) {
            add(token.step().value().at(cellOf(token)));
        } else if (token.term == Term::AddTwo) {
            add(Move::addTwo());
        } else if (isColour(token.term)) {
            if (!label_.text.empty() && !survey_.coloursFollow)
                addStray(label_.text);
            label_ = token;
        } else if (isEnding(token.term)) {
            readEnding(token, rest);
        } else if (token.term != Term::Filler) {
            addStray(token.text);
        }
    }

    void readEnding(const MoveToken& token, const MoveTokens& rest) {
        if (survey_.spec.players > 2 && token.term >= Term::Draw) {
            const std::array moves{Move::agreeDraw(), Move::resign({}), Move::timeout({}),
                                   Move::forfeit({})};
            add(moves.at(static_cast<int>(token.term) - static_cast<int>(Term::Draw)),
                colourOf(std::exchange(label_, {}).term));
            return;
        }
        Colour named = colourOf(label_.text.empty() ? peek(rest).term : label_.term);
        if (named == Colour::None && !stray_.empty() && !ending_.result())
            named = takeName();
        if (line_.depth == 0 && ending_.addTerm(token.term, named))
            label_ = {};
        else
            addStray(token.text);
    }

    /// The colour of the player whom the words before an ending name.
    Colour takeName() {
        for (const int seat : {0, 1}) {
            if (draft_.record.participants.at(seat).name == stray_) {
                stray_ = {};
                return colourAt(seat ^ int{survey_.swapped});
            }
        }
        notes_.warnUnread(stray_);
        return Colour::None;
    }

    void readDashes() {
        constexpr int longestOpening = 5;
        if (stones_ > longestOpening && !std::exchange(lateDashes_, true))
            draft_.warnings.append(
                Wording::tr("the “--” after move %1 was dropped; if it was a pass, the colours "
                            "after it are the wrong way round")
                    .arg(moveNumber()));
    }

    void readAside(std::string_view text) {
        constexpr int deepest = 64;
        const std::optional<ListLine> first =
            ListLines(text, survey_.columns, reading_.pace).next();
        if (!first || !first->startsWithMove || first->moves <= first->words / 2) {
            notes_.addAside(text);
            return;
        }
        if (stopped_ || line_.depth == deepest) {
            notes_.warnUnread(text);
            return;
        }
        // A variation replaces the move before it, unless its number says otherwise.
        NodeId parent = node_ == line_.parent ? node_ : tree().parent(node_);
        const MoveToken start = peek(first->tokens);
        const auto turn = std::ranges::lower_bound(turns_, start.number, {}, &Turn::first);
        if (start.kind != Kind::Number) {
            notes_.warn(Wording::tr("“%1” was read as a variation"), text);
        } else if (turn != turns_.end() && turn->first == start.number) {
            parent = start.dots > 1 && turn->second != node_ ? firstOf(turn->second) : turn->second;
        } else if (!turns_.empty() && start.number > turns_.back().first) {
            parent = node_;
        }
        reading_.variations.push_back({parent, line_.depth + 1, text});
    }

    /// The node that follows one of this line's. The line's own nodes are consecutive.
    NodeId firstOf(NodeId node) const {
        return node == line_.parent ? first_
                                    : static_cast<NodeId>(static_cast<std::size_t>(node) + 1);
    }

    /// Words that are no moves are a note if the turn is whole without them.
    void addStray(std::string_view word) {
        stray_ = {stray_.empty() ? word.data() : stray_.data(), word.data() + word.size()};
    }

    /// Too short for a word of a note.
    bool strayIsSlip() const { return stray_.size() <= 2 && couldBeASlip(stray_); }

    bool endsInColon() const {
        const std::size_t end = stray_.data() + stray_.size() - line_.text.data();
        return stray_.empty() || line_.text.substr(end).starts_with(':');
    }

    void keepStray() {
        const bool slip = couldBeASlip(stray_) && std::ranges::any_of(stray_, isLetter) &&
                          !stray_.ends_with('s'); // Seconds.
        if (std::ranges::any_of(stray_, isDigit) && (slip || (stones_ == 0 && !endsInColon())))
            notes_.warnUnplayed(stray_);
        notes_.add(std::exchange(stray_, {}));
    }

    void endTurn() {
        const bool opensPairs = survey_.spec.stonesPerTurn > 1 && moveNumber() == 1;
        if (inTurn_ >= survey_.longestTurn || opensPairs || (stones_ == 0 && !strayIsSlip()))
            keepStray();
        inTurn_ = 0;
    }

    void endLine() {
        if (!survey_.numbered && survey_.longestTurn <= 2 && inTurn_ > 0 &&
            moveNumber() < survey_.moves)
            endTurn();
    }

    void finish() {
        if (!label_.text.empty() && !survey_.coloursFollow && !ending_.result())
            addStray(label_.text);
        const bool explained = ending_.result() || line_.depth > 0 || linked_;
        if (!stray_.empty() && !explained && (draft_.typed || strayIsSlip())) {
            stop(notAMove(std::exchange(stray_, {})));
        } else if (!stray_.empty()) {
            if (!explained || std::ranges::any_of(stray_, isDigit))
                notes_.warnUnplayed(stray_);
            notes_.add(stray_);
        }
        notes_.attachTo(node_);
        if (draft_.typed && node_ == NodeId::Root && (hadProse_ || linked_) &&
            draft_.record.setup.empty())
            stop(notAMove(trimmed(line_.text)));
        if (line_.depth == 0 && (ending_.result() || lost_ > 0))
            draft_.result = lost_ > 0 ? std::nullopt : ending_.result();
    }

    void add(Move move, Colour colour = Colour::None) {
        addedTwo_ = addedTwo_ || move == Move::addTwo();
        if (stopped_)
            skip(int{move.isNumbered()});
        else
            advanceTo(draft_.add(node_, move, colour));
    }

    /// Ends the line with a move that stands for the fault.
    void stop(const QString& why) {
        if (std::exchange(stopped_, true))
            skip(1);
        else
            advanceTo(draft_.addObstacle(node_, why));
    }

    void advanceTo(NodeId next) {
        // What stands before a variation's first move is about that move.
        if (line_.depth == 0 || node_ != line_.parent)
            notes_.attachTo(node_);
        node_ = next;
        first_ = std::min(first_, node_);
    }

    void skip(int moves) {
        lost_ += moves;
        draft_.skipped += moves;
    }

    /// A move's number, and the node before it.
    using Turn = std::pair<int, NodeId>;

    Reading& reading_;
    Draft& draft_;
    const ListSurvey& survey_;
    ListNotes& notes_;
    Variation line_;
    NodeId node_;
    NodeId first_ = NodeId::None;
    std::vector<Turn> turns_;
    qint64 inTurn_ = 0;
    qint64 stones_ = 0;
    qint64 lost_ = 0;
    bool stopped_ = false;
    bool addedTwo_ = false;
    bool lateDashes_ = false;
    bool hadProse_ = false;
    bool linked_ = false;

    /// A colour that waits for its move or its verb.
    MoveToken label_;
    std::string_view stray_;
    ListEnding ending_;
};

Draft draftOf(std::string_view game, const FileIndex& contents, const PartialSpec& stated,
              Draft draft, Progress& pace) {
    const ListSurvey found = survey(game, contents, stated, draft, pace);
    Reading reading{draft, found, pace, ListNotes(draft), {{.text = game}}};
    for (std::vector<Variation>& waiting = reading.variations; !waiting.empty();) {
        const Variation line = waiting.back();
        waiting.pop_back();
        const std::ptrdiff_t others = std::ssize(waiting);
        const NodeId last = LineReader(reading, line).read();
        if (line.depth == 0)
            draft.record.head = last;
        checkMoveCount(static_cast<qint64>(draft.record.tree.size() + waiting.size()) - 1);
        // The deepest comes off first, and those of one move in the order written.
        std::reverse(waiting.begin() + others, waiting.end());
        std::ranges::stable_sort(waiting.begin() + others, waiting.end(), {}, &Variation::parent);
    }
    return draft;
}

} // namespace

Draft readMoveList(std::string_view game, const FileIndex& contents, const PartialSpec& stated,
                   Progress pace) {
    return draftOf(game, contents, stated, {}, pace);
}

Draft readTypedList(const QString& text, const PartialSpec& stated, Progress pace) {
    const FileIndex contents{.bytes = withNarrowLetters(text.toUtf8())};
    return draftOf(contents.text(), contents, stated, {.typed = true}, pace);
}

std::variant<Move, QString> completed(Move move, Colour colour, const Position& position) {
    if (move.isDeparture()) {
        const Seat seat = colour == Colour::None ? position.seatToMove() : position.seatOf(colour);
        return parseMove(moveName(move), seat).value();
    }
    const int column = move.cell().column;
    if (move.cell().row != anyRow || position.spec().restriction != Restriction::Gravity)
        return move;
    const QString name = QString::fromStdString(columnName(column));
    if (column >= position.spec().width)
        return Wording::tr("column %1 is off the board").arg(name);
    if (const std::optional<Cell> cell = position.board().lowestEmpty(column))
        return Move::stone(*cell);
    return Wording::tr("column %1 is full").arg(name);
}

} // namespace inarow::formats
