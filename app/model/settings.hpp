#pragma once

#include <inarow/record.hpp>

#include <QObject>
#include <QStringList>

namespace inarow {

enum class Theme { System, Light, Dark };
enum class BoardStyle { Marks, Stones, Discs };
/// When a person moves in a game against the computer.
enum class Side { First, Second, Alternate };

inline constexpr int topLevel = 8;
/// The level of a participant that is an added engine. The name says which: only the
/// preferences, and never a game, hold the program to run.
inline constexpr int engineLevel = -1;

/// What the new-game dialog decides.
struct GameChoices {
    GameSpec spec{};
    std::array<Participant, maxPlayers> participants{};
    TimeControl clock{};

    /// A game that has not begun, with no score.
    Record newRecord() const;
    static GameChoices of(const Record& record);

    friend bool operator==(const GameChoices&, const GameChoices&) = default;
};

/// A Gomocup engine that the user has added.
struct EngineEntry {
    QString name;
    QString program;
    /// With 0, the engine decides.
    int threads = 0;
    int megabytes = 0;

    friend bool operator==(const EngineEntry&, const EngineEntry&) = default;
};

/// Everything that is remembered between runs, apart from the games.
struct Preferences {
    /// A code such as "zh_CN". With none, the language follows the system.
    QString language{};
    Theme theme = Theme::System;
    /// With none chosen, the style suits the game.
    std::optional<BoardStyle> boardStyle{};
    bool coordinates = true;
    bool moveNumbers = false;
    bool animations = true;
    bool sounds = true;
    bool confirmClicks = false;
    bool showThreats = false;
    Milliseconds replayStep{800};
    int computerLevel = 2;
    Side side = Side::First;
    /// With none chosen, the coach helps at the lowest levels.
    std::optional<bool> coach{};
    int analysisLines = 4;
    /// The added engine that analyses and reviews. With none, the computer does.
    QString analyst{};
    GameChoices lastChoices{};
    QList<EngineEntry> engines{};
    QStringList recentFiles{};
    /// What was last given when joining a game, and when hosting one on a server.
    QString onlineName{};
    QString onlineServer{};
    QByteArray windowGeometry{};
    /// With 0, the side panel's width suits the window.
    int panelWidth = 0;

    BoardStyle styleFor(const GameSpec& spec) const;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// The preferences in force.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(Preferences preferences = {}, QObject* parent = nullptr);

    const Preferences& operator*() const { return preferences_; }
    const Preferences* operator->() const { return &preferences_; }

    /// For example, set(&Preferences::theme, Theme::Dark).
    template <typename Value>
    void set(Value Preferences::*member, const std::type_identity_t<Value>& value) {
        if (preferences_.*member == value)
            return;
        preferences_.*member = value;
        emit changed();
    }

    /// Whether things may move on the screen: neither the preferences nor the desktop forbid it.
    bool animates() const { return preferences_.animations && !reducedMotion_; }
    bool reducedMotion() const { return reducedMotion_; }
    /// What the desktop asks for. It is not stored.
    void setReducedMotion(bool reduced);

signals:
    void changed();

private:
    Preferences preferences_;
    bool reducedMotion_ = false;
};

} // namespace inarow
