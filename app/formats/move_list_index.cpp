#include "app/formats/ascii.hpp"
#include "app/formats/list_lines.hpp"
#include "app/formats/list_survey.hpp"
#include "app/formats/move_list.hpp"
#include "app/formats/wording.hpp"

#include <functional>
#include <set>
#include <utility>

namespace inarow::formats {
namespace {

using Role = ListLine::Role;

/// Whether any point comes twice, as one soon does among several games.
class Repeats {
public:
    void add(Cell cell) { found_ = found_ || !seen_.insert(cell).second; }
    bool found() const { return found_; }

private:
    std::set<Cell> seen_;
    bool found_ = false;
};

/// Lines of moves with nothing between them.
struct Paragraph {
    std::size_t firstGame = 0;
    qint64 moves = 0;
    Repeats repeats{};
    std::size_t lastWidth = 0;
    std::size_t widest = 0;
    /// The least width at which some line's first word would have fitted on the line above.
    std::size_t roomy = std::string_view::npos;

    void add(const ListLine& line) {
        const std::string_view text = trimmed(line.text);
        std::string_view rest = text;
        takeWhile(rest, [](char c) { return c == '>' || isSpace(c); });
        if (moves > 0)
            roomy = std::min(roomy, lastWidth + 1 + takeWhile(rest, std::not_fn(isSpace)).size());
        lastWidth = text.size();
        widest = std::max(widest, lastWidth);
        moves += line.moves;
    }

    /// Whether it is one game, broken at a margin as by an e-mail client.
    bool isWrapped() const {
        constexpr int fewestMoves = 8;
        return moves >= fewestMoves && widest < roomy && !repeats.found();
    }
};

/// Shares all the text out among the games: prose goes with the game after it, or with the last.
class ListIndexer {
public:
    ListIndexer(FileIndex& contents, int columns)
        : contents_(contents), columns_(columns), end_(contents.text().data()) {}

    void run(Progress& pace) {
        const std::string_view text = contents_.text();
        ListLines lines(text, columns_, pace);
        while (const std::optional<ListLine> line = lines.next()) {
            checkMoveCount(moves_ += line->moves);
            if (line->role != Role::Moves || line->startsAtOne || line->hasLink ||
                state_ == State::Ended)
                endParagraph();
            if (line->role == Role::Tags)
                addTags(*line);
            else if (line->role == Role::Diagram)
                addDiagram(*line);
            else if (line->role == Role::Moves)
                addMoves(*line);
            else if (line->role == Role::Result && state_ != State::Ended)
                include(line->text, true, State::Ended);
        }
        endParagraph();
        if (!contents_.games.empty())
            include(text, true, State::Ended);
        if (contents_.games.size() < 2 || labelled_ || repeats_.found() || columns_ > 0)
            return;
        // Games of this length would share a point, so these lines are one game, wrapped.
        constexpr int fewestWrapped = 10;
        if (firstLineMoves_ >= fewestWrapped && points_ == moves_)
            contents_.games = {text};
        else
            contents_.warnings.append(Wording::tr(
                "each line was read as a game of its own; if they are one game, join them"));
    }

private:
    enum class State : std::uint8_t { Ended, AfterGame, InFragments, InTags, AfterTags };

    void include(std::string_view line, bool continues, State next) {
        const char* const start = continues ? contents_.games.back().data() : end_;
        end_ = line.data() + line.size();
        if (continues)
            contents_.games.pop_back();
        else
            hasDiagram_ = false;
        contents_.games.emplace_back(start, end_);
        state_ = next;
    }

    void endParagraph() {
        const Paragraph paragraph = std::exchange(paragraph_, {});
        if (columns_ > 0 || !paragraph.isWrapped())
            return;
        contents_.games.resize(paragraph.firstGame + 1);
        contents_.games.back() = {contents_.games.back().data(), end_};
    }

    void addTags(const ListLine& line) {
        const std::string_view text = trimmed(line.text);
        const bool event = startsWithWord(text, "[event ");
        const bool continues =
            state_ == State::InTags && !(event && hasEvent_) && text.front() != '{';
        hasEvent_ = event || (continues && hasEvent_);
        include(line.text, continues, line.moves > 0 ? State::AfterTags : State::InTags);
        labelled_ = true;
    }

    void addDiagram(const ListLine& line) {
        include(line.text, !contents_.games.empty() && !hasDiagram_, State::AfterTags);
        hasDiagram_ = true;
        labelled_ = true;
    }

    void addMoves(const ListLine& line) {
        if (contents_.games.empty())
            firstLineMoves_ = line.moves;
        // Whether it could be one line of a longer game.
        const bool resumes = line.startsWithStep && state_ != State::Ended;
        const bool fragment = (line.moves <= 2 || line.numbersBetweenMoves) && !line.hasLink;
        const bool tagged = state_ == State::InTags || state_ == State::AfterTags;
        const bool continues =
            tagged || resumes || (state_ == State::InFragments && fragment && !line.startsAtOne);
        labelled_ |= line.hasResult || (!continues && line.startsAtOne && !contents_.games.empty());
        State next = fragment ? State::InFragments : State::AfterGame;
        if (tagged)
            next = State::AfterTags;
        const bool ends = line.hasResult && (line.words == 0 || !fragment);
        include(line.text, continues, ends ? State::Ended : next);
        if (paragraph_.moves == 0)
            paragraph_.firstGame = contents_.games.size() - 1;
        paragraph_.add(line);
        line.forEachToken([this](const MoveToken& token, const MoveTokens&) {
            if (token.kind != MoveToken::Kind::Point && token.kind != MoveToken::Kind::Pair)
                return;
            if (!isFar(token.cell)) {
                contents_.reach = furthest(contents_.reach, token.cell);
                ++points_;
                repeats_.add(token.cell);
                paragraph_.repeats.add(token.cell);
            }
            contents_.usesColumnI |= token.cell.column == columnI;
        });
    }

    FileIndex& contents_;
    int columns_;
    /// Of the last game so far.
    const char* end_;
    State state_ = State::Ended;
    qint64 moves_ = 0;
    qint64 firstLineMoves_ = 0;
    bool hasEvent_ = false;
    bool hasDiagram_ = false;
    /// Whether anything but line breaks marks the games.
    bool labelled_ = false;
    qint64 points_ = 0;
    Repeats repeats_;
    Paragraph paragraph_;
};

} // namespace

void indexMoveLists(FileIndex& contents, Progress pace) {
    contents.bytes = withNarrowLetters(std::move(contents.bytes));
    ListIndexer(contents, 0).run(pace);
    if (!contents.games.empty())
        return;
    // The rules are not known yet, so text with no points may be a game of gravity. Among other
    // words, only one of the first few letters passes for columns.
    constexpr int fewColumns = 9;
    constexpr int alphabet = 26;
    const bool oneWord = std::ranges::none_of(trimmed(contents.text()), isSpace);
    ListIndexer(contents, oneWord ? alphabet : fewColumns).run(pace);
}

} // namespace inarow::formats
