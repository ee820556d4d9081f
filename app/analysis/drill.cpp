#include "app/analysis/drill.hpp"

#include "engine/record/transformation.hpp"
#include "engine/rules/fifth_moves.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace inarow {
namespace {

/// How many other lines come between a miss and its return, and then between that and the last.
constexpr int linesAfterMiss = 2;
constexpr int linesAfterRecall = 6;

} // namespace

Drill::Drill(const Record& record, NodeId start, Colour colour, const Streaks& streaks,
             const std::stop_token& stop)
    : spec_(record.spec), tree_(record.tree), colour_(colour), index_(record, stop), start_(start) {
    findLines(streaks);
    if (lines() == 0 || linesThrough(start).front().end == start)
        start_ = NodeId::Root;
    Cursor cursor(spec_, record.setup);
    cursor.seek(tree_, start_);
    position_ = startPosition_ = cursor.position();
}

std::span<Drill::Line> Drill::linesThrough(NodeId node) {
    return std::span(lines_).subspan(span(node).first, span(node).count);
}

bool Drill::isToRecall(NodeId node) const {
    const Ply& ply = tree_.ply(node);
    if (ply.move.isStone() && tree_.ply(tree_.parent(node)).move.isOffer())
        return colour_ == Colour::White; // The stone is Black's, but White selects it.
    return ply.colour == colour_ && (ply.move.isNumbered() || ply.move.isOffer());
}

bool Drill::continuesTurn(NodeId node) const {
    const Ply& ply = tree_.ply(node);
    const Ply& before = tree_.ply(tree_.parent(node));
    return isToRecall(node) && ply.colour == before.colour &&
           ply.move.isOffer() == before.move.isOffer();
}

// A line ends with the last move that there is to recall in it.
void Drill::findLines(const Streaks& streaks) {
    std::vector<NodeId> order;
    for (NodeId node = tree_.following(NodeId::Root); node != NodeId::None;
         node = tree_.following(node))
        order.push_back(node);
    spans_.resize(tree_.size());
    const auto edit = [this](NodeId node) -> Span& {
        return spans_[static_cast<std::size_t>(node)];
    };
    std::vector<bool> ends(order.size());
    for (std::size_t place = order.size(); place-- > 0;) {
        const NodeId node = order[place];
        ends[place] = span(node).count == 0 && isToRecall(node);
        edit(node).count += ends[place] ? 1 : 0;
        edit(tree_.parent(node)).count += span(node).count;
        commented_ =
            commented_ || (isToRecall(node) && !tree_.packedNotes(node).unpacked().comment.empty());
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        edit(order[place]).first = static_cast<std::uint32_t>(lines_.size());
        if (!ends[place])
            continue;
        const std::uint64_t key = index_.keyOf(tree_, order[place]);
        const auto known = streaks.find(key);
        const int streak = known == streaks.end() ? -1 : known->second;
        lines_.push_back(
            {order[place], key, streak, streak == 0 ? Line::State::Missed : Line::State::Waiting});
    }
}

int Drill::linesLeft() const {
    const auto all = std::span(lines_).subspan(span(start_).first, span(start_).count);
    return lines() - static_cast<int>(std::ranges::count(all, Line::State::Done, &Line::state));
}

void Drill::nextLine() {
    if (linesLeft() == 0) {
        for (Line& line : lines_)
            line.state = Line::State::Waiting;
    }
    node_ = start_;
    symmetry_ = Symmetry::Identity;
    position_ = startPosition_;
    missed_ = false;
    comment_.clear();
    chooseLine();
    playReplies();
}

void Drill::chooseLine() {
    const auto urgency = [this](const Line& line) {
        const bool missed = line.state == Line::State::Missed;
        return std::tuple(line.state == Line::State::Done, missed && line.due > linesPlayed_,
                          line.state, missed ? line.due : line.streak);
    };
    const std::span<Line> choice = linesThrough(node_);
    line_ = span(node_).first + (std::ranges::min_element(choice, {}, urgency) - choice.begin());
}

NodeId Drill::nextOnLine(NodeId node) const {
    NodeId child = tree_.firstChild(node);
    while (child != NodeId::None && !isOnLine(child))
        child = tree_.nextSibling(child);
    return child;
}

void Drill::playReplies() {
    answers_.clear();
    for (NodeId next = nextOnLine(node_); next != NodeId::None; next = nextOnLine(node_)) {
        if (isToRecall(next)) {
            findAnswers();
            break;
        }
        if (position_.play(imageOf(tree_.ply(next).move, {symmetry_}, spec_), Judging::Record) !=
            Refusal::None)
            break;
        node_ = next;
    }
    if (!asking())
        finishLine();
}

void Drill::findAnswers() {
    std::vector<Transposition> places = index_.of(tree_, node_);
    places.insert(places.begin(), {node_, Symmetry::Identity});
    for (const Symmetry own : index_.symmetriesAt(tree_, node_)) {
        for (const Transposition place : places)
            addAnswers({{}, place.node, compose(compose(place.symmetry, own), symmetry_)});
    }
    // The same stones may stand elsewhere under another branch of the opening rule.
    std::erase_if(answers_, [this](const Answer& each) {
        return position_.check(each.moves.front(), Judging::Record) != Refusal::None;
    });
    std::stable_partition(answers_.begin(), answers_.end(),
                          [this](const Answer& each) { return isOnLine(each.node); });
}

void Drill::addAnswers(const Answer& begun) {
    const std::size_t before = answers_.size();
    for (const NodeId child : tree_.children(begun.node)) {
        if (begun.moves.empty() ? !isToRecall(child) : !continuesTurn(child))
            continue;
        Answer longer{begun.moves, child, begun.symmetry};
        longer.moves.push_back(imageOf(tree_.ply(child).move, {begun.symmetry}, spec_));
        addAnswers(longer);
    }
    if (answers_.size() == before && !begun.moves.empty())
        answers_.push_back(begun);
}

bool Drill::offering() const {
    return asking() && answers_.front().moves.front().isOffer();
}

// Each offer stands for its twins, whichever way the others were turned.
Move Drill::asTheTreeHasIt(Move move) const {
    for (const Answer& answer : answers_) {
        if (!move.isOffer() || std::ranges::count(answer.moves, move) > 0)
            return move;
    }
    for (const Answer& answer : answers_) {
        for (const Move offer : answer.moves) {
            if (Position after = position_; after.play(offer) == Refusal::None &&
                                            symmetricalOffer(after, move.cell()) == offer.cell())
                return offer;
        }
    }
    return move;
}

Drill::Verdict Drill::attempt(Move move) {
    move = asTheTreeHasIt(move);
    std::vector<Answer> fitting;
    for (Answer answer : answers_) {
        if (const auto found = std::ranges::find(answer.moves, move); found != answer.moves.end()) {
            answer.moves.erase(found);
            fitting.push_back(std::move(answer));
        }
    }
    // A record may leave the offers out, and then a fifth stone is what is asked for.
    const Refusal refusal = position_.check(move);
    if (fitting.empty() && asking() &&
        (refusal == Refusal::None || (refusal == Refusal::MustOffer && !offering()))) {
        miss();
        return Verdict::Wrong;
    }
    if (fitting.empty())
        return Verdict::Illegal;
    if (lines_[line_].state == Line::State::Missed && !isOnLine(fitting.front().node) && !missed_)
        return Verdict::OtherLine;
    if (position_.play(move, Judging::Record) != Refusal::None)
        return Verdict::Illegal;
    if (fitting.front().moves.empty())
        follow(fitting.front());
    else
        answers_ = std::move(fitting);
    return Verdict::Right;
}

void Drill::follow(const Answer& answer) {
    const bool leavesLine = !isOnLine(answer.node);
    // The person prefers another move, so they are not asked again for this one.
    if (leavesLine) {
        NodeId passed = nextOnLine(node_);
        while (nextOnLine(passed) != NodeId::None && continuesTurn(nextOnLine(passed)))
            passed = nextOnLine(passed);
        for (Line& line : linesThrough(passed)) {
            if (line.state == Line::State::Waiting)
                line.state = Line::State::Done;
        }
    }
    node_ = answer.node;
    symmetry_ = answer.symmetry;
    comment_ = imageOf(tree_.packedNotes(node_).unpacked(), {symmetry_}, spec_).comment;
    if (leavesLine)
        chooseLine();
    playReplies();
}

Move Drill::reveal() {
    miss();
    return answers_.at(0).moves.at(0);
}

void Drill::miss() {
    missed_ = true;
    Line& line = lines_[line_];
    changes_[line.key] = line.streak = 0;
    line.state = Line::State::Missed;
    line.due = linesPlayed_ + 1 + linesAfterMiss;
}

void Drill::finishLine() {
    if (missed_) {
        miss();
    } else {
        Line& line = lines_[line_];
        changes_[line.key] = line.streak = std::max(line.streak, 0) + 1;
        line.due = linesPlayed_ + 1 + linesAfterRecall;
        if (line.state != Line::State::Missed || line.streak > 1)
            line.state = Line::State::Done;
    }
    ++linesPlayed_;
}

Drill::Streaks Drill::takeChanges() {
    return std::exchange(changes_, {});
}

} // namespace inarow
