#include "app/analysis/review_runner.hpp"

#include "app/analysis/engine_analysis.hpp"
#include "engine/review/review_notes.hpp"

namespace inarow {
namespace {

/// A long game's steps go in bundles, so that they do not flood the window.
constexpr int mostBundles = 100;

Position positionAt(const Record& record, NodeId node) {
    Cursor cursor(record.spec, record.setup);
    cursor.seek(record.tree, node);
    return cursor.position();
}

review::Review reviewBy(const std::optional<EngineEntry>& engine, const Position& end, int moves,
                        const review::Effort& effort, const review::Progress& progress) {
    return engine ? review::reviewMoves(EngineAnalysis::asking(*engine, effort), end, moves, effort,
                                        progress)
                  : review::reviewMoves(end, moves, effort, progress);
}

review::Review reviewAgainBy(const std::optional<EngineEntry>& engine, const Position& end,
                             const review::Review& steps, int index, const review::Effort& effort) {
    return engine ? review::reviewAgain(EngineAnalysis::asking(*engine, effort), end, steps, index,
                                        effort)
                  : review::reviewAgain(end, steps, index, effort);
}

} // namespace

ReviewRunner::ReviewRunner(GameController& controller, review::Effort effort, QObject* parent)
    : QObject(parent), controller_(controller), model_(controller.model()),
      effort_(std::move(effort)) {
    // Others hear of the next game first, and must not find the nodes of this one here.
    connect(&controller, &GameController::aboutToLeaveGame, this, [this] {
        cancel();
        forget();
        emit changed();
    });
    connect(&model_, &GameModel::gameLoaded, this, &ReviewRunner::restore);
    connect(&model_, &GameModel::variationRemovedOrRestored, this, [this] {
        cancel();
        restore();
    });
    connect(&controller, &GameController::changed, this, [this] {
        if (!controller_.hintsAllowed())
            cancel();
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        cancel();
        emit failed(reason);
    });
    restore();
}

std::optional<EngineEntry> ReviewRunner::fitEngine() const {
    return entry_ && EngineAnalysis::whyUnfit(entry_->name, model_.record().spec).isEmpty()
               ? entry_
               : std::nullopt;
}

void ReviewRunner::run(BackgroundJob::Work work) {
    job_.start([this, work = std::move(work)](const auto& stop, const auto& post) {
        try {
            work(stop, post);
        } catch (const EngineAnalysis::Failure& failure) {
            post([this, reason = QString::fromUtf8(failure.what())] { loseEngine(reason); });
        }
    });
    emit changed();
    if (entry_ && !fitEngine())
        emit stoodIn(tr("%1. The computer reviews instead.")
                         .arg(EngineAnalysis::whyUnfit(entry_->name, model_.record().spec)));
}

/// An earlier review stays as it was. With none, the moves that were graded are kept.
void ReviewRunner::loseEngine(const QString& reason) {
    const auto wasGraded = [this](NodeId node) {
        return review::stepAt(model_.record(), node).value_or(review::Step()).verdict.has_value();
    };
    if (progress_ == 0 || std::ranges::any_of(nodes_, wasGraded))
        restore();
    else
        cancel();
    emit failed(tr("The review has stopped: %1.").arg(reason));
}

int ReviewRunner::lastIndexToReview() const {
    const int head = model_.indexInLine(model_.game().head());
    return head > 0 && head >= model_.viewedIndex() ? head
                                                    : static_cast<int>(model_.line().size()) - 1;
}

bool ReviewRunner::canStart() const {
    return controller_.hintsAllowed() && model_.line().size() > 1;
}

bool ReviewRunner::isGraded() const {
    const auto isSettled = [this](NodeId node) {
        const Move move = model_.tree().ply(node).move;
        const auto index = std::ranges::lower_bound(nodes_, node) - nodes_.begin();
        return steps_[index].verdict || !(move.isNumbered() || move.isChoice());
    };
    return !running_ && !nodes_.empty() && std::all_of(nodes_.begin() + 1, nodes_.end(), isSettled);
}

bool ReviewRunner::isComplete() const {
    const std::optional<EngineEntry> engine = fitEngine();
    const std::optional<review::Claim> claim = review::claimIn(steps_);
    if (engine && (!claim || claim->engine != engine->name.simplified().toStdString()))
        return false;
    return isGraded() && nodes_.back() == model_.line()[lastIndexToReview()];
}

bool ReviewRunner::canLookDeeper() const {
    return controller_.hintsAllowed() && isGraded();
}

void ReviewRunner::start() {
    if (!canStart())
        return;
    controller_.noteHelp();
    cancel();
    const int moves = lastIndexToReview();
    nodes_.assign(model_.line().begin(), model_.line().begin() + moves + 1);
    steps_.assign(nodes_.size(), {});
    firstKnown_ = moves + 1;
    progress_ = 0;
    total_ = moves;
    running_ = true;

    run([this, record = model_.record(), end = nodes_.back(), moves, engine = fitEngine(),
         effort = effort_](const auto& stop, const auto& post) mutable {
        effort.stop = stop;
        const Position position = positionAt(record, end);
        News news;
        bool graded = false;
        const auto send = [&] {
            post([this, letter = std::exchange(news, {}), graded] { learn(letter, graded); });
        };
        const auto hear = [&](int index, const review::Step& step) {
            news.emplace_back(index, step);
            if (std::ssize(news) > moves / mostBundles)
                send();
        };
        review::sketchMoves(position, moves, effort, hear);
        send();
        graded = true;
        post([this, steps = reviewBy(engine, position, moves, effort, hear)] { finish(steps); });
    });
}

void ReviewRunner::lookDeeper(std::optional<int> step) {
    if (!canLookDeeper())
        return;
    const int moves = static_cast<int>(nodes_.size()) - 1;
    progress_ = 0;
    total_ = step ? 0 : moves;
    running_ = true;
    run([this, record = model_.record(), end = nodes_.back(), moves, step, known = steps_,
         engine = fitEngine(),
         effort = effort_.deeper()](const auto& stop, const auto& post) mutable {
        effort.stop = stop;
        const auto hear = [&](int index, const review::Step& heard) {
            if (heard.verdict && index % (moves / mostBundles + 1) == 0)
                post([this, index] {
                    advance(index);
                    emit changed();
                });
        };
        const Position position = positionAt(record, end);
        post([this, steps = step ? reviewAgainBy(engine, position, known, *step, effort)
                                 : reviewBy(engine, position, moves, effort, hear)] {
            finish(steps);
        });
    });
}

// A step may be graded again after earlier ones, which is no step back.
void ReviewRunner::advance(int index) {
    progress_ = std::max(progress_, static_cast<int>(nodes_.size()) - index);
}

void ReviewRunner::finish(review::Review steps) {
    steps_ = std::move(steps);
    firstKnown_ = 0;
    cancel();
    emit finished();
}

void ReviewRunner::learn(const News& news, bool graded) {
    for (const auto& [index, step] : news) {
        steps_[index] = step;
        firstKnown_ = std::min(firstKnown_, index);
        if (graded && step.verdict)
            advance(index);
    }
    emit changed();
}

void ReviewRunner::cancel() {
    if (!std::exchange(running_, false))
        return;
    job_.cancel();
    if (firstKnown_ == 0) {
        store();
        emit changed();
    } else {
        restore();
    }
}

void ReviewRunner::store() {
    std::vector<std::pair<NodeId, Notes>> notes;
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        // A review that was cut short does not wipe out the grades of an earlier one.
        const std::optional<review::Step> earlier = review::stepAt(model_.record(), nodes_[index]);
        if (earlier && earlier->verdict && !steps_[index].verdict)
            steps_[index] = *earlier;
        notes.emplace_back(nodes_[index],
                           review::withStep(model_.tree().notes(nodes_[index]), steps_[index],
                                            model_.record().spec.players));
    }
    model_.setNotes(notes);
}

void ReviewRunner::forget() {
    job_.cancel();
    running_ = false;
    nodes_.clear();
    steps_.clear();
    firstKnown_ = 0;
}

// The reviewed line need not be the main one, so where a move has no step its siblings are tried.
void ReviewRunner::restore() {
    forget();
    for (NodeId node = NodeId::Root; node != NodeId::None;) {
        if (std::optional<review::Step> step = review::stepAt(model_.record(), node)) {
            nodes_.push_back(node);
            steps_.push_back(std::move(*step));
            node = model_.tree().firstChild(node);
        } else {
            node = model_.tree().nextSibling(node);
        }
    }
    if (nodes_.size() == 1)
        forget();
    emit changed();
}

int ReviewRunner::viewedStep() const {
    const int index = model_.viewedIndex();
    return index < std::ssize(nodes_) && nodes_[index] == model_.viewedNode() ? index : -1;
}

std::optional<review::Grade> ReviewRunner::gradeAt(int index) const {
    if (index >= std::ssize(nodes_) || nodes_[index] != model_.line()[index])
        return std::nullopt;
    const std::optional<review::Verdict>& verdict = steps_[index].verdict;
    return verdict ? std::optional(verdict->grade) : std::nullopt;
}

/// The last step on the way to the view, which may have left the reviewed line.
int ReviewRunner::forkStep() const {
    int index = std::min(model_.viewedIndex(), static_cast<int>(nodes_.size()) - 1);
    while (index > 0 && nodes_[index] != model_.line()[index])
        --index;
    return index;
}

std::optional<int> ReviewRunner::nextMistake() const {
    for (int index = forkStep() + 1; index < std::ssize(steps_); ++index) {
        if (steps_[index].blamed())
            return index;
    }
    return std::nullopt;
}

std::optional<int> ReviewRunner::previousMistake() const {
    for (int index = forkStep() - int{viewedStep() >= 0}; index > 0; --index) {
        if (steps_[index].blamed())
            return index;
    }
    return std::nullopt;
}

Position ReviewRunner::positionBefore(int step) const {
    if (step == viewedStep()) {
        Position position = model_.viewed();
        position.undo();
        return position;
    }
    Cursor cursor = model_.game().cursor();
    cursor.seek(model_.tree(), nodes_[step - 1]);
    return cursor.position();
}

review::Reason ReviewRunner::reasonFor(int step) const {
    Position position = positionBefore(step);
    return review::explain(position, model_.tree().ply(nodes_[step]).move,
                           steps_[step - 1].evaluation, steps_[step]);
}

} // namespace inarow
