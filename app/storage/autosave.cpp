#include "app/storage/autosave.hpp"

#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "app/storage/read_as.hpp"
#include "app/storage/resume_point.hpp"

#include <QCoreApplication>
#include <QFile>

namespace inarow {
namespace {

/// Lets the board be painted first, and gathers a burst of changes into one save.
constexpr Milliseconds saveDelay{15};
/// The most of a running clock's time that a crash can give back.
constexpr Milliseconds clockStep{2000};

bool worthKeeping(const Record& record) {
    const Notes& notes = record.tree.notes(NodeId::Root);
    return record.tree.size() > 1 || !record.setup.stones.empty() || !notes.comment.empty() ||
           !notes.marks.empty() || !record.title.empty();
}

DiskError saveUnfiled(const GameLibrary& library, const Record& record) {
    const QString path = library.unfiledPath();
    const formats::Result<formats::GameSummary> old = formats::readSummary(path);
    if (const auto* const error = std::get_if<formats::ReadError>(&old);
        error != nullptr && error->kind == formats::ReadError::Kind::NewerVersion)
        setAside(path);
    if (DiskError error = makeFolderFor(path))
        return error;
    return formats::writeFile(path, record, formats::Format::InARow);
}

} // namespace

/// Saves one game. keep() and erase() run on the queue's thread, and the rest on the GUI's.
class Autosave::Keeper : public std::enable_shared_from_this<Keeper> {
public:
    struct State {
        Record record;
        int revision;
        bool filed;
        std::optional<NodeId> view{};
        bool resumable = true;
    };

    Keeper(const GameLibrary& library, Original original)
        : library_(library), slot_(library, std::move(original)) {}

    /// A late save of the game must not then draw the resume point back to it.
    void markLeft() { left_ = true; }
    void markBack() { left_ = false; }

    /// Notes what the library should come to hold.
    void expect(const Record& record, int revision) {
        latest_ = record;
        expected_ = revision;
    }
    bool behind() const { return expected_ > std::max(saved_.load(), savedElsewhere_); }
    bool atRisk() const { return failing_ && behind(); }
    Snapshot snapshot() {
        return {latest_, [keeper = weak_from_this(), revision = expected_] {
                    if (const std::shared_ptr<Keeper> alive = keeper.lock())
                        alive->savedElsewhere_ = std::max(alive->savedElsewhere_, revision);
                }};
    }

    DiskError keep(const State& state) {
        if (state.revision != saved_ && (state.filed || !left_)) {
            DiskError error =
                state.filed ? slot_.save(state.record) : saveUnfiled(library_, state.record);
            failing_ = error.has_value();
            if (error)
                return error;
            saved_ = state.revision;
        }
        if (left_)
            slot_.release();
        if (left_ || !state.resumable)
            return std::nullopt;
        ResumePoint resumePoint{state.filed ? slot_.path() : library_.unfiledPath()};
        if (state.view)
            resumePoint.view = ResumePoint::placeOf(state.record.tree, *state.view);
        return resumePoint.write(library_);
    }

    void erase() const {
        if (!slot_.path().isEmpty())
            QFile::remove(slot_.path());
    }

private:
    GameLibrary library_;
    GameSlot slot_;
    Record latest_;
    int expected_ = 0;
    int savedElsewhere_ = 0;
    std::atomic<int> saved_ = 0;
    std::atomic<bool> failing_ = false;
    std::atomic<bool> left_ = false;
};

Autosave::Autosave(GameController& controller, GameLibrary library, SaveQueue& queue)
    : controller_(controller), library_(std::move(library)), queue_(queue) {
    if (!library_.exists())
        return;
    delay_.setSingleShot(true);
    delay_.setInterval(saveDelay);
    connect(&delay_, &QTimer::timeout, this, &Autosave::save);

    const GameModel* const model = &controller.model();
    connect(&controller, &GameController::aboutToLeaveGame, this, &Autosave::leave);
    connect(model, &GameModel::gameLoaded, this, &Autosave::begin);
    connect(model, &GameModel::recordChanged, this, &Autosave::noteChange);
    connect(model, &GameModel::positionChanged, this, &Autosave::saveSoon);
    connect(&controller, &GameController::changed, this, &Autosave::noteClock);
    connect(&controller.clock(), &GameClock::ticked, this, &Autosave::noteClock);
    // When Windows shuts down, the program ends right after this signal, and no destructor runs.
    connect(qApp, &QCoreApplication::aboutToQuit, this, [this] { flush().wait(); });
}

// NOLINTNEXTLINE(bugprone-exception-escape): with no thread to save on, quitting should abort.
Autosave::~Autosave() {
    save();
}

void Autosave::open(Game game, Origin origin, Original original) {
    nextOrigin_ = origin;
    nextOriginal_ = std::move(original);
    const bool stoodIn = standingIn_ && origin != Origin::Nowhere && origin != Origin::ForeignFile;
    controller_.open(std::move(game));
    if (stoodIn) // Nobody chose to leave a game, so there is nothing to undo.
        controller_.forgetChanges();
}

void Autosave::standIn(const GameSpec& spec) {
    controller_.start({.spec = spec});
    standingIn_ = true;
}

void Autosave::keepDraft(Record draft) {
    if (!library_.exists() || draft.setup.empty()) {
        dropDraft();
        return;
    }
    if (!draftKeeper_) {
        draftKeeper_ = makeKeeper({});
        ++draftsBegun_;
    }
    draft.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    Keeper::State state{std::move(draft), ++draftRevision_, true};
    draftKeeper_->expect(state.record, draftRevision_);
    queue_.save("draft " + QString::number(draftsBegun_),
                [keeper = draftKeeper_, state = std::move(state)] { return keeper->keep(state); });
}

void Autosave::dropDraft() {
    if (!draftKeeper_)
        return;
    draftKeeper_->expect({}, 0);
    queue_.save("draft " + QString::number(draftsBegun_),
                [keeper = std::exchange(draftKeeper_, nullptr)] {
                    keeper->erase();
                    return DiskError();
                });
    saveSoon(); // The resume point goes back to the game.
}

// Never tried again, since by then a sound file may have the name.
void Autosave::moveAside(const QString& path, const QString& aside) {
    queue_.save("damaged " + path, [path, aside] {
        moveFile(path, aside);
        return DiskError();
    });
}

void Autosave::keepReadAs(const QString& path, const GameSpec& rules) {
    queue_.save("rules of " + path,
                [library = library_, path, rules] { return rememberReadAs(library, path, rules); });
}

Autosave::Snapshot Autosave::snapshot() {
    save();
    return {controller_.snapshot(), open_.keeper ? open_.keeper->snapshot().noteSaved : [] {}};
}

bool Autosave::allSaved() {
    save();
    return std::ranges::none_of(keepers_, [](const std::weak_ptr<Keeper>& each) {
        const std::shared_ptr<Keeper> keeper = each.lock();
        return keeper && keeper->behind();
    });
}

std::vector<Autosave::Snapshot> Autosave::atRisk() const {
    std::vector<Snapshot> games;
    for (const std::weak_ptr<Keeper>& each : keepers_) {
        if (const std::shared_ptr<Keeper> keeper = each.lock(); keeper && keeper->atRisk())
            games.push_back(keeper->snapshot());
    }
    return games;
}

bool Autosave::openGameAtRisk() const {
    return open_.keeper && open_.keeper->atRisk();
}

std::shared_future<void> Autosave::flush() {
    save();
    queue_.retry();
    return queue_.drained();
}

std::shared_ptr<Autosave::Keeper> Autosave::makeKeeper(Original original) {
    auto keeper = std::make_shared<Keeper>(library_, std::move(original));
    std::erase_if(keepers_, [](const std::weak_ptr<Keeper>& each) { return each.expired(); });
    keepers_.push_back(keeper);
    return keeper;
}

void Autosave::begin() {
    const Origin origin = std::exchange(nextOrigin_, Origin::Nowhere);
    Original original = std::exchange(nextOriginal_, {});
    // A game that Undo brings back goes on in the file that it had.
    if (const auto left = left_.extract(controller_.gameNumber())) {
        open_ = left.mapped();
        open_.keeper->markBack();
        open_.revision += int{!open_.filed};
    } else {
        const int revision = origin == Origin::Library || origin == Origin::Unfiled ? 0 : 1;
        open_ = {.keeper = makeKeeper(std::move(original)),
                 .revision = revision,
                 .edited = revision,
                 .filed = origin == Origin::Library,
                 .mayBeFiled = origin == Origin::Nowhere};
    }
    standingIn_ = false;
    savedThinking_ = controller_.snapshot().thinking;
    saveSoon();
}

void Autosave::leave() {
    if (const std::shared_ptr<Keeper> draft = std::exchange(draftKeeper_, nullptr))
        draft->markLeft();
    if (!open_.keeper)
        return;
    open_.keeper->markLeft();
    save();
    left_[controller_.gameNumber()] = std::exchange(open_, {});
    // Those begun after a game that came back can never come back themselves.
    left_.erase(left_.upper_bound(controller_.gameNumber()), left_.end());
    if (left_.size() > UndoStack::depth + 1)
        left_.erase(left_.begin());
}

void Autosave::noteChange() {
    open_.edited = ++open_.revision;
    open_.mayBeFiled = true;
    standingIn_ = false;
    saveSoon();
}

void Autosave::noteClock() {
    const GameClock& clock = controller_.clock();
    const Milliseconds unsaved = std::chrono::abs(clock.thinking() - savedThinking_);
    if (clock.enabled() && unsaved >= (clock.running() ? clockStep : Milliseconds{1}))
        saveSoon();
}

void Autosave::saveSoon() {
    if (!delay_.isActive())
        delay_.start();
}

void Autosave::save() {
    delay_.stop();
    if (!open_.keeper || standingIn_)
        return;
    Record record = controller_.snapshot();
    if (std::exchange(savedThinking_, record.thinking) != record.thinking)
        ++open_.revision;
    open_.filed = open_.filed || (open_.mayBeFiled && worthKeeping(record));
    if (open_.filed)
        open_.keeper->expect(record, open_.edited);

    const GameModel& model = controller_.model();
    Keeper::State state{std::move(record), open_.revision, open_.filed,
                        model.viewingHead() ? std::nullopt : std::optional(model.viewedNode()),
                        !draftKeeper_};
    queue_.save("game " + QString::number(controller_.gameNumber()),
                [keeper = open_.keeper, state = std::move(state)] { return keeper->keep(state); });
}

} // namespace inarow
