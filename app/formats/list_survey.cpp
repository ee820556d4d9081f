#include "app/formats/list_survey.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/diagram.hpp"
#include "app/formats/list_header.hpp"
#include "app/formats/list_lines.hpp"
#include "app/formats/opening_clues.hpp"
#include "app/formats/wording.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/rule_sets.hpp>

#include <span>
#include <utility>

namespace inarow::formats {
namespace {

using Kind = MoveToken::Kind;
using Role = ListLine::Role;

/// The sizes of the groups that some mark divides the moves into.
class Turns {
public:
    void start() { starts_ = true; }
    void addMove() {
        if (std::exchange(starts_, false) && size_ > 0) {
            regular_ = regular_ && size_ == (count_ == 0 ? 1 : 2);
            ++count_;
            size_ = 0;
        }
        longest_ = std::max(longest_, ++size_);
    }

    qint64 longest() const { return longest_; }
    /// Whether they are one move and then at least so many pairs.
    bool arePairs(int least) const {
        return regular_ && size_ <= 2 && count_ - int{size_ < 2} >= least;
    }

private:
    qint64 count_ = 0;
    qint64 size_ = 0;
    qint64 longest_ = 0;
    bool starts_ = false;
    bool regular_ = true;
};

class Surveyor {
public:
    Surveyor(const FileIndex& contents, const PartialSpec& stated, Draft& draft)
        : stated_(stated), draft_(draft), reach_(contents.reach),
          usesColumnI_(contents.usesColumnI) {}

    ListSurvey run(std::string_view game, Progress& pace) && {
        survey_.hasProse =
            !draft_.typed || trimmed(game).find_first_of("\r\n") != std::string_view::npos;
        ListLines lines(game, columnsOf(stated_), pace, survey_.hasProse);
        while (const std::optional<ListLine> line = lines.next()) {
            byLine_.start();
            afterWord_ = false;
            if (line->role != Role::Prose)
                line->forEachToken([this](const MoveToken& token, const MoveTokens& rest) {
                    if (isStep(token, rest))
                        clues_.add(token.step().value());
                    afterWord_ = token.kind == Kind::Word;
                    add(token);
                });
        }
        draft_.spec = header_.spec;
        for (const std::string_view moves : header_.otherMoves)
            draft_.warnings.append(
                Wording::tr("“%1” was not read as part of the game").arg(excerpt(moves)));
        survey_.moves = moves_;
        survey_.pairs = points_ == 0 && pairs_ > 0;
        survey_.longestTurn = (survey_.numbered ? byNumber_ : byLine_).longest();
        survey_.coloursFollow = labels_ == moves_ && moves_ > 1 && !labelLeads_;
        settleDiagram(game);
        settleRules();
        settleBoard();
        if (!survey_.hasSteps)
            settleChoices();
        survey_.spec = known().completed();
        survey_.columns = columnsOf(known());
        checkNotation(game);
        return survey_;
    }

private:
    /// "black" or "white", which can be a choice, the winner or a label.
    struct ColourWord {
        qint64 movesBefore = 0;
        MoveToken token;
    };

    static int columnsOf(const PartialSpec& spec) {
        const GameSpec whole = spec.completed();
        return whole.restriction == Restriction::Gravity ? whole.width : 0;
    }

    PartialSpec known() const {
        const PartialSpec spec = draft_.spec.over(stated_);
        return spec.rules ? spec : spec.over({.size = usualSize});
    }

    bool swapIsStated() const {
        return stated_.opening && openingRule(*stated_.opening).swapsColours();
    }

    /// In a note such as "keep pressing", it is a word like any other.
    bool isStep(const MoveToken& token, const MoveTokens& rest) const {
        const std::optional<Move> step = token.step();
        if (step != Move::keep() && step != Move::swap())
            return step.has_value();
        const std::optional<MoveToken> next = MoveTokens(rest).next();
        const bool beforeWord = next && (next->kind == Kind::Word || isColour(next->term));
        return !afterWord_ && !beforeWord;
    }

    void add(const MoveToken& token) {
        if (token.isMove()) {
            addMove(token);
        } else if (token.kind == Kind::Tag) {
            header_.readTag(token.text, draft_);
            hasHeader_ = true;
        } else if (token.kind == Kind::Link) {
            header_.readLink(token.text);
        } else if (token.kind == Kind::Diagram) {
            diagram_ = token.text;
        } else if (token.kind == Kind::Number && token.dots <= 1 &&
                   (token.dots == 1 || token.number == number_ + 1)) {
            number_ = token.number;
            survey_.numbered = survey_.numbered || moves_ == 0;
            byNumber_.start();
        } else if (token.kind == Kind::Term) {
            addTerm(token);
        } else if (token.kind == Kind::Number || token.kind == Kind::Word) {
            slipAtSecond_ |= moves_ == 1 && token.dots == 0 && couldBeASlip(token.text);
        }
    }

    void addMove(const MoveToken& token) {
        if (token.text.data() != endOfMove_)
            byRun_.start();
        endOfMove_ = token.text.data() + token.text.size();
        for (Turns* const turns : {&byNumber_, &byLine_, &byRun_, &byColour_})
            turns->addMove();
        clues_.add(Move::stone({}));
        if (moves_++ == 0)
            first_ = token;
        ended_ = false;
        if (token.kind != Kind::Point && token.kind != Kind::Pair)
            return;
        points_ += int{token.kind == Kind::Point};
        pairs_ += int{token.kind == Kind::Pair};
        farPoints_ += int{isFar(token.cell)};
        Cell& reach = isFar(token.cell) ? farReach_ : reach_;
        reach = furthest(reach, token.cell);
        usesColumnI_ = usesColumnI_ || token.cell.column == columnI;
    }

    void addTerm(const MoveToken& token) {
        constexpr std::size_t mostWords = 3;
        survey_.addsTwo = survey_.addsTwo || (token.term == Term::AddTwo && moves_ == 3);
        if (isEnding(token.term)) {
            // The colour before it is its subject, unless a choice is due.
            const bool due =
                swapIsStated() && moves_ == (survey_.addsTwo ? 5 : 3) && token.term != Term::Wins;
            if (!words_.empty() && words_.back().movesBefore == moves_ && !due && !ended_)
                words_.pop_back();
            ended_ = true;
        }
        if (ended_)
            return;
        if (isColour(token.term)) {
            ++labels_;
            labelLeads_ = labelLeads_ || moves_ == 0;
            if (std::exchange(colour_, token.term) != token.term)
                byColour_.start();
        }
        const bool counts =
            token.term == Term::Swap || isWord(token.text, "black") || isWord(token.text, "white");
        if (counts && words_.size() < mostWords)
            words_.push_back({moves_, token});
    }

    void settleDiagram(std::string_view game) {
        if (diagram_.empty())
            return;
        Diagram diagram = readDiagram(diagram_, game, stated_);
        draft_.spec = draft_.spec.over(diagram.spec);
        // A diagram that has the first move on it only shows where the moves lead.
        if (moves_ == 0 ||
            (first_.text.data() > diagram_.data() &&
             std::ranges::count(diagram.setup.stones, first_.cell, &Stone::cell) == 0))
            draft_.record.setup = std::move(diagram.setup);
    }

    void settleSteps() {
        const bool stated = stated_.opening && openingRule(*stated_.opening).offersFifthMoves();
        survey_.hasSteps = stated || clues_.opening();
        if (!survey_.hasSteps)
            return;
        draft_.byColour = true;
        if (!stated && !(draft_.typed && stated_.opening))
            draft_.spec.opening = clues_.opening();
        if (!stated_.rules && !stated_.k && !draft_.spec.rules)
            draft_.spec.rules = ruleSetNamed("renju");
    }

    void settleRules() {
        if (!stated_.opening)
            draft_.spec.opening = header_.implied.opening;
        settleSteps();
        if (stated_.rules || draft_.spec.rules || stated_.k || stated_.players ||
            stated_.stonesPerTurn)
            return;
        draft_.spec.rules = header_.implied.rules;
        const bool paired = (survey_.numbered && byNumber_.arePairs(1)) || byRun_.arePairs(2) ||
                            (labelLeads_ && byColour_.arePairs(2));
        if (paired && !slipAtSecond_ && !draft_.spec.rules && diagram_.empty()) {
            draft_.spec.rules = ruleSetNamed("connect6");
            draft_.warnings.append(Wording::tr(
                "the list has one stone and then two a turn, so it was read as connect6"));
        }
    }

    void settleBoard() {
        constexpr int goSide = 19;
        constexpr int gomocupSide = 20;
        constexpr Cell usualCentre{7, 7};
        if (draft_.spec.size)
            return;
        if (header_.namesGame && points_ > 0 && !usesColumnI_ && first_.cell != usualCentre &&
            columnsOf(known()) == 0) {
            draft_.spec.size = {goSide, goSide};
            survey_.skipsColumnI = true;
            return;
        }
        if (stated_.size || stated_.rules)
            return;
        const bool startsFarOut =
            moves_ > 1 && std::max(first_.cell.column, first_.cell.row) >= GameSpec{}.width;
        if (draft_.typed && !draft_.spec.rules && !startsFarOut) {
            draft_.spec.size = {GameSpec{}.width, GameSpec{}.height};
            return;
        }
        const bool slips =
            farPoints_ * 3 <= moves_ && std::max(reach_.column, reach_.row) < gomocupSide;
        const Cell reach = slips ? reach_ : furthest(reach_, farReach_);
        const int needed = std::max(reach.column, reach.row) + 1;
        const int usual = known().completed().width;
        if (needed <= usual)
            return;
        if (usual == usualSize.width && reach.column == usual && reach.row < usual &&
            !usesColumnI_ && !survey_.pairs) {
            survey_.skipsColumnI = true;
            draft_.warnings.append(Wording::tr(
                "the list has a column p and no column i, so it was read as 15×15 with i skipped"));
            return;
        }
        const int side = std::max(needed, gomocupSide);
        draft_.spec.size = {side, side};
        draft_.warnings.append(
            Wording::tr("the list states no size and does not fit 15×15, so it was read as %1×%1")
                .arg(side));
    }

    void checkNotation(std::string_view game) {
        if (survey_.pairs)
            draft_.warnings.append(
                Wording::tr("the points were read as x,y, counted from 0 at the top left"));
        if (survey_.columns > 0 || moves_ > 0 || hasHeader_ || !diagram_.empty() || draft_.typed)
            return;
        // The index took the text for a game of gravity.
        std::string_view first = trimmed(game);
        failAsDamaged(
            Wording::tr(
                "no game was found: this is not a .psq file with its header or a list of moves "
                "such as “h8 i9”; “%1” can be columns only under the rules of gravity")
                .arg(excerpt(takeLine(first))));
    }

    void settleChoices() {
        const bool leads = !words_.empty() && words_.front().movesBefore == 0;
        const std::span words = std::span(words_).subspan(int{leads});
        const qint64 chosenAfter = words.empty() ? 0 : words.front().movesBefore;
        // Any other pattern of these words only labels the moves.
        if (words.size() > 1 || (words.size() == 1 && chosenAfter != 3 && chosenAfter != 5))
            return;
        if (leads && moves_ > 1 && labels_ == std::ssize(words_))
            survey_.winnerWord = words_.front().token.text.data();
        if (words.empty() && !survey_.addsTwo)
            return;
        survey_.addsTwo = survey_.addsTwo || chosenAfter == 5;
        const bool takesWhite = words.empty() || words.front().token.term == Term::White;
        survey_.choiceWord = words.empty() ? nullptr : words.front().token.text.data();
        survey_.swapped = takesWhite == survey_.addsTwo;
        if (stated_.opening != Opening::Swap && !(draft_.typed && stated_.opening))
            draft_.spec.opening = Opening::Swap2;
    }

    const PartialSpec& stated_;
    Draft& draft_;
    ListSurvey survey_;
    ListHeader header_;
    bool hasHeader_ = false;
    std::string_view diagram_;

    qint64 moves_ = 0;
    qint64 points_ = 0;
    qint64 pairs_ = 0;
    qint64 farPoints_ = 0;
    MoveToken first_;
    Cell reach_;
    Cell farReach_;
    bool usesColumnI_;

    Turns byNumber_;
    Turns byLine_;
    Turns byRun_;
    Turns byColour_;
    int number_ = 0;
    /// A mistyped second move makes ordinary turns look like those of Connect6.
    bool slipAtSecond_ = false;
    const char* endOfMove_ = nullptr;

    OpeningClues clues_;
    bool afterWord_ = false;
    std::vector<ColourWord> words_;
    Term colour_ = Term::None;
    qint64 labels_ = 0;
    bool labelLeads_ = false;
    bool ended_ = false;
};

} // namespace

ListSurvey survey(std::string_view game, const FileIndex& contents, const PartialSpec& stated,
                  Draft& draft, Progress& pace) {
    return Surveyor(contents, stated, draft).run(game, pace);
}

} // namespace inarow::formats
