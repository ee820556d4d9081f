#pragma once

#include "app/model/game_controller.hpp"
#include "app/storage/game_slot.hpp"
#include "app/storage/save_queue.hpp"

#include <map>

namespace inarow {

/// Where a game that is being opened comes from.
enum class Origin : std::uint8_t {
    Nowhere,     ///< It is new, pasted or rescued, so the library will hold its only copy.
    ForeignFile, ///< It joins the library when it is changed, and the file stays as it is.
    Library,
    Unfiled,
};

/// Keeps whatever game the controller has on disk, and notes where to come back to.
/// The GUI thread only takes a snapshot; the rest happens in the queue.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(GameController& controller, GameLibrary library, SaveQueue& queue);
    ~Autosave() override;

    const GameLibrary& library() const { return library_; }
    GameController& controller() const { return controller_; }

    /// Puts the game on the board. A game that gets there any other way has come from nowhere.
    void open(Game game, Origin origin, Original original = {});
    /// Starts a game that leaves no trace unless it is played, so the resume point stays put.
    void standIn(const GameSpec& spec);

    /// Keeps a position that is being set up as a game of the library, and as the one to come back
    /// to. It stays there unless it is dropped before another game begins.
    void keepDraft(Record draft);
    void dropDraft();
    /// Renames a damaged file, before anything more is saved.
    void moveAside(const QString& path, const QString& aside);

    void keepReadAs(const QString& path, const GameSpec& rules);

    /// A game as it stands, to be saved somewhere else.
    struct Snapshot {
        Record record;
        /// To be called once it has been, so that it no longer counts as at risk.
        std::function<void()> noteSaved;
    };
    Snapshot snapshot();
    /// Whether every change to a game has reached a disk.
    bool allSaved();
    /// The games, left or open, with changes that could not be saved. The oldest is first.
    std::vector<Snapshot> atRisk() const;
    bool openGameAtRisk() const;

    /// The future is ready when all that has happened so far has been written, or has failed.
    std::shared_future<void> flush();

private:
    class Keeper;

    /// How far the saving of one game has got.
    struct Saving {
        /// Null between two games, and with no library.
        std::shared_ptr<Keeper> keeper{};
        /// Counts the game's changes since it was read from the data folder.
        int revision = 0;
        /// The last of them that was more than a clock running.
        int edited = 0;
        bool filed = false;
        bool mayBeFiled = false;
    };

    std::shared_ptr<Keeper> makeKeeper(Original original);
    void begin();
    void leave();
    void noteChange();
    void noteClock();
    void saveSoon();
    void save();

    GameController& controller_;
    GameLibrary library_;
    SaveQueue& queue_;
    QTimer delay_;

    Origin nextOrigin_ = Origin::Nowhere;
    Original nextOriginal_;

    /// That of a game which was left lasts at least until its last save succeeds.
    std::vector<std::weak_ptr<Keeper>> keepers_;
    Saving open_;
    /// Null unless a position is being set up.
    std::shared_ptr<Keeper> draftKeeper_;
    int draftsBegun_ = 0;
    int draftRevision_ = 0;
    /// The games that were left, and that Undo may bring back, by their numbers.
    std::map<int, Saving> left_;
    bool standingIn_ = false;
    Milliseconds savedThinking_{};
};

} // namespace inarow
