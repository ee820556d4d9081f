#include "app/formats/replay.hpp"

#include "app/formats/move_list.hpp"
#include "app/formats/wording.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/cursor.hpp>
#include <inarow/rule_sets.hpp>

#include <utility>

namespace inarow::formats {
namespace {

constexpr int mostMoveWarnings = 10;

/// A draft with its tree packed, so that two whole trees are never in memory at once.
struct Transcript {
    struct Entry {
        Move move;
        Colour colour = Colour::None;
        NodeId parent = NodeId::None;
    };

    explicit Transcript(Draft told) : draft(std::move(told)), head(headOf(draft.record)) {
        GameTree tree = std::exchange(draft.record.tree, {});
        entries.reserve(tree.size());
        for (std::size_t index = 0; index < tree.size(); ++index) {
            const auto node = static_cast<NodeId>(index);
            const Ply& ply = tree.ply(node);
            entries.push_back({ply.move, ply.colour, tree.parent(node)});
            if (ply.spent.count() != 0) {
                times.resize(tree.size());
                times[index] = ply.spent;
            }
            if (!tree.packedNotes(node).empty())
                notes.emplace_back(node, std::move(tree.editNotes(node)));
        }
    }

    const Entry& operator[](NodeId node) const { return entries[static_cast<std::size_t>(node)]; }
    Milliseconds spent(NodeId node) const {
        return times.empty() ? Milliseconds{} : Milliseconds(times[static_cast<std::size_t>(node)]);
    }

    Draft draft;
    NodeId head;
    std::vector<Entry> entries;
    /// Empty if no move has a time.
    std::vector<decltype(Ply::spent)> times;
    std::deque<std::pair<NodeId, PackedNotes>> notes;
};

/// Where each node of a draft went, or NodeId::None. It holds runs, since most follow the one
/// before.
class Places {
public:
    /// Nodes come in order.
    void add(NodeId node, NodeId place) {
        if (placeIn(runs_.back(), node) != place)
            runs_.push_back({node, place});
    }

    NodeId operator[](NodeId node) const {
        return placeIn(*std::prev(std::ranges::upper_bound(runs_, node, {}, &Run::node)), node);
    }

private:
    struct Run {
        NodeId node = NodeId::Root;
        NodeId place = NodeId::Root;
    };

    static NodeId placeIn(Run run, NodeId node) {
        const auto index = [](NodeId id) { return static_cast<std::size_t>(id); };
        return run.place == NodeId::None
                   ? NodeId::None
                   : static_cast<NodeId>(index(run.place) + index(node) - index(run.node));
    }

    std::vector<Run> runs_{Run{}};
};

/// The refusals that other rules might not make.
struct Fit {
    bool pastTheEnd = false;
    bool outOfTurn = false;
    bool mainLine = true;
    /// Whether the main line's last move ends the game.
    bool finishes = false;

    bool whole() const { return !pastTheEnd && !outOfTurn; }
};

/// A draft, played under one spec.
class Replay {
public:
    Replay(Transcript& told, const GameSpec& spec, Progress& pace)
        : told_(told), draft_(&told.draft), game_{draft_->record, draft_->warnings},
          cursor_(spec, draft_->record.setup) {
        game_.record.spec = spec;
        game_.skipped = draft_->skipped;
        for (std::size_t index = 1; index < told.entries.size(); ++index) {
            pace.reach(index, told.entries.size());
            const auto node = static_cast<NodeId>(index);
            const NodeId place = play(node);
            places_.add(node, place);
            if (place == NodeId::None)
                game_.skipped += int{told[node].move.isNumbered()};
            else if (node == told.head)
                fit_.finishes = cursor_.position().outcome().over();
        }
    }

    const Fit& fit() const { return fit_; }

    /// Takes the transcript's notes.
    LoadedGame finish() && {
        if (refusals_ > mostMoveWarnings)
            game_.warnings.append(Wording::tr("variations cut short in all: %1").arg(refusals_));
        GameTree& tree = game_.record.tree;
        for (auto& notes = told_.notes; !notes.empty(); notes.pop_front()) {
            if (const NodeId place = places_[notes.front().first]; place != NodeId::None)
                tree.editNotes(place) = std::move(notes.front().second);
        }
        NodeId last = told_.head;
        int dropped = 0;
        for (; places_[last] == NodeId::None; last = told_[last].parent)
            dropped += int{told_[last].move.isNumbered()};
        game_.cutShort = dropped > 0;
        cursor_.seek(tree, places_[last]);
        const bool swapped =
            draft_->byColour && cursor_.position().seatOf(Colour::Black) != Seat::First;
        if (swapped)
            std::swap(game_.record.participants[0], game_.record.participants[1]);
        // One impossible last move is often why a game ended. After more, the result is that of
        // a position which is not here.
        if (draft_->result && dropped <= 1)
            applyResult(*draft_->result, swapped);

        const NodeId head = cursor_.node();
        for (NodeId node = head; node != NodeId::Root; node = tree.parent(node))
            tree.promote(node);
        const bool stated = draft_->complete && draft_->record.head != NodeId::None;
        game_.record.head = stated || tree.firstChild(head) != NodeId::None ? head : NodeId::None;
        return std::move(game_);
    }

private:
    NodeId play(NodeId node) {
        const NodeId parent = places_[told_[node].parent];
        if (parent == NodeId::None)
            return NodeId::None;
        if (const auto found = draft_->obstacles.find(node); found != draft_->obstacles.end())
            return refuse(node, found->second);

        GameTree& tree = game_.record.tree;
        const Transcript::Entry& ply = told_[node];
        const Position& position = cursor_.position();
        cursor_.seek(tree, parent);
        while (leavesOutChoice(ply.move))
            implyChoice();
        const std::variant<Move, QString> meant =
            draft_->complete ? ply.move : completed(ply.move, ply.colour, position);
        if (const QString* const why = std::get_if<QString>(&meant))
            return refuse(node, *why);
        const Move move = std::get<Move>(meant);
        if (ply.colour != Colour::None && ply.colour != position.toMove() && !move.isDeparture() &&
            position.check(move, Judging::Record) == Refusal::None) {
            noteMisfit(node, fit_.outOfTurn);
            return refuse(node, Wording::tr("%1 is played out of turn")
                                    .arg(QString::fromStdString(moveName(move))));
        }
        // A foul ends the game that was played, though a variation may look past it.
        const bool ended = position.outcome().over() && isOnMainLine(node) && !draft_->complete;
        const Judging judging = draft_->typed || ended ? Judging::Play : Judging::Record;
        const Refusal refusal = cursor_.append(tree, move, judging, told_.spent(node));
        if (refusal == Refusal::GameOver)
            noteMisfit(node, fit_.pastTheEnd);
        if (refusal != Refusal::None)
            return refuse(node, inWords(describe(refusal, move, position)));
        return cursor_.node();
    }

    /// Whether a choice is due that the draft goes on without.
    bool leavesOutChoice(Move move) const {
        const Position& position = cursor_.position();
        if (draft_->complete || position.choices().empty())
            return false;
        const OpeningRule& rule = openingRule(position.spec().opening);
        // What is typed has every step, but Black's fifth move or offers can themselves say "keep".
        if (draft_->typed && rule.offersFifthMoves())
            return move.hasCell() && rule.offersAreOptional() &&
                   position.board().stones() == stonesBeforeOffers;
        return move.isNumbered() ||
               (move.isOffer() && position.check(Move::keep()) == Refusal::None);
    }

    void implyChoice() {
        GameTree& tree = game_.record.tree;
        const Move choice = plainestChoice(cursor_.position());
        if (const NodeId made = tree.childWith(cursor_.node(), choice); made != NodeId::None)
            cursor_.seek(tree, made);
        else
            std::ignore = cursor_.append(tree, choice, Judging::Record);
    }

    // In depth-first order, the main line comes before everything else.
    bool isOnMainLine(NodeId node) const { return node <= told_.head; }

    void noteMisfit(NodeId node, bool& kind) {
        kind = true;
        fit_.mainLine = fit_.mainLine && !isOnMainLine(node);
    }

    NodeId refuse(NodeId node, const QString& why) {
        if (++refusals_ <= mostMoveWarnings) {
            const QString pattern =
                isOnMainLine(node)
                    ? Wording::tr("move %1: %2; the game stops before it")
                    : Wording::tr("move %1 of a variation: %2; the variation stops before it");
            const int number = game_.record.tree.moveNumber(places_[told_[node].parent]) + 1;
            if (draft_->typed)
                failAsDamaged(Wording::tr("move %1: %2").arg(QString::number(number), why));
            game_.warnings.append(pattern.arg(QString::number(number), why));
        }
        return NodeId::None;
    }

    void applyResult(StatedResult result, bool swapped) {
        if (swapped && result.winner != 0)
            result.winner = 3 - result.winner;
        const Position& position = cursor_.position();
        if (position.spec().players != 2)
            return;
        const Outcome& outcome = position.outcome();
        const bool drawn = result.how == Move::Kind::AgreeDraw;
        if (!outcome.over()) {
            const Seat loser =
                result.winner != 0 ? seatAt(2 - result.winner) : position.seatToMove();
            if (result.namesFollowWinner && !drawn && loser != position.seatToMove())
                game_.warnings.append(Wording::tr("the file names the winner but not the winner's "
                                                  "colour, which was guessed from the move times"));
            const std::array endings{Move::agreeDraw(), Move::resign(loser), Move::timeout(loser),
                                     Move::forfeit(loser)};
            const Move ending = *std::ranges::find(endings, result.how, &Move::kind);
            std::ignore = cursor_.append(game_.record.tree, ending, Judging::Record);
            return;
        }
        const bool otherWinner = outcome.won() && result.winner != 0 &&
                                 seatAt(result.winner - 1) != position.seatOf(outcome.winner);
        if (otherWinner && result.namesFollowWinner)
            std::swap(game_.record.participants[0], game_.record.participants[1]);
        else if (otherWinner || drawn != outcome.drawn())
            game_.warnings.append(Wording::tr(
                "the file states another result than the board shows, so its rules may differ"));
    }

    Transcript& told_;
    const Draft* draft_;
    LoadedGame game_;
    Cursor cursor_;
    Places places_;
    int refusals_ = 0;
    Fit fit_;
};

GameSpec specFor(PartialSpec known) {
    if (!known.size && !known.rules)
        known.size = usualSize;
    GameSpec spec = known.completed();
    if (!known.k && spec.k > std::max(spec.width, spec.height))
        spec.k = std::min(spec.width, spec.height);
    return spec;
}

/// Renju is not among them: it allows nothing after a freestyle five that standard does not.
std::vector<std::string_view> rulesWorthTrying(const Fit& freestyle) {
    std::vector<std::string_view> names;
    if (freestyle.pastTheEnd)
        names = {"standard", "caro", "caro-overline"};
    if (freestyle.outOfTurn)
        names.emplace_back("connect6");
    return names;
}

/// Finds the rules of five in a row by playing the game under each. It keeps one replay at a time.
class RuleSearch {
public:
    RuleSearch(Transcript& told, const PartialSpec& known, Progress& pace)
        : told_(told), known_(known), pace_(pace) {}

    LoadedGame run() && {
        for (const std::string_view name : told_.draft.implied) {
            if (!confirms(name))
                continue;
            return readAs(name, told_.draft.doubtful
                                    ? Wording::tr("the file names no rules; its name, players or "
                                                  "moves suggest %1, so it was read as that")
                                          .arg(QString::fromUtf8(name))
                                    : QString());
        }
        std::string_view best = freestyle;
        Fit bestFit = fitOf(best).value();
        for (const std::string_view name : rulesWorthTrying(bestFit)) {
            const std::optional<Fit> fit = bestFit.whole() ? std::nullopt : fitOf(name);
            if (fit && (fit->whole() || (fit->mainLine && !bestFit.mainLine))) {
                best = name;
                bestFit = *fit;
            }
        }
        if (!told_.draft.implied.empty() && !told_.draft.doubtful)
            return readAs(best, Wording::tr("the moves do not fit %1, so they were read as %2")
                                    .arg(QString::fromUtf8(told_.draft.implied.front()),
                                         QString::fromUtf8(best)));
        return readAs(best, best == freestyle ? QString() : notFreestyle(best));
    }

private:
    static constexpr std::string_view freestyle = "freestyle";

    /// Nothing if the rule set cannot be played on this board.
    std::optional<Fit> fitOf(std::string_view name) {
        if (name != played_) {
            known_.rules = ruleSetNamed(name);
            if (validate(known_.completed()) ||
                validate(known_.completed(), told_.draft.record.setup))
                return std::nullopt;
            replay_.emplace(told_, known_.completed(), pace_);
            played_ = name;
        }
        return replay_->fit();
    }

    /// The moves overrule a suggestion that would cut the game short, or leave it unfinished.
    bool confirms(std::string_view name) {
        const std::optional<Fit> fit = fitOf(name);
        if (!fit || !fit->mainLine)
            return false;
        return name == "renju" || fit->finishes || !fitOf(freestyle).value().finishes;
    }

    LoadedGame readAs(std::string_view name, const QString& warning) {
        fitOf(name);
        LoadedGame game = std::move(*replay_).finish();
        if (!warning.isEmpty())
            game.warnings.prepend(warning);
        game.rulesGuessed = game.record.spec.players == 2 && game.record.spec.stonesPerTurn == 1;
        return game;
    }

    Transcript& told_;
    PartialSpec known_;
    Progress& pace_;
    std::optional<Replay> replay_;
    std::string_view played_;
};

} // namespace

LoadedGame replayDraft(Draft draft, const PartialSpec& stated, Progress pace) {
    PartialSpec known = draft.spec.over(stated);
    const GameSpec spec = specFor(known);
    std::optional<Message> fault = validate(spec);
    if (!fault)
        fault = validate(spec, draft.record.setup);
    if (fault)
        failAsDamaged(inWords(*fault));

    Transcript told(std::move(draft));
    if (known.rules || spec.k != 5 || spec.restriction == Restriction::Renju)
        return Replay(told, spec, pace).finish();
    known.size = {spec.width, spec.height};
    return RuleSearch(told, known, pace).run();
}

} // namespace inarow::formats
