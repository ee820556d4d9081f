#pragma once

#include <inarow/game_tree.hpp>
#include <inarow/position.hpp>

namespace inarow {

/// Who has a seat.
struct Participant {
    /// UTF-8; empty if none was given.
    std::string name{};
    /// The computer's level, or 0 for anyone else.
    int level = 0;
    /// Games won earlier in this series of rematches.
    int wins = 0;

    friend bool operator==(const Participant&, const Participant&) = default;
};

struct TimeControl {
    enum class Kind : std::uint8_t { None, PerMove, Total };

    Kind kind = Kind::None;
    /// For each turn, or for the whole game.
    Milliseconds time{};
    /// Added to a total after each turn.
    Milliseconds increment{};

    friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// All there is to store about a game. Copies are cheap, and may go to another thread.
struct Record {
    GameSpec spec{};
    Setup setup{};
    /// By seat. Those past spec.players are unused.
    std::array<Participant, maxPlayers> participants{};
    /// Games drawn earlier in this series of rematches.
    int draws = 0;
    TimeControl clock{};
    /// When the game began, as YYYY-MM-DD or as its file gave it; empty if unknown.
    std::string date{};

    GameTree tree{};
    /// Where play stands, on the main line; the moves after it were undone.
    /// NodeId::None means the end of the main line.
    NodeId head = NodeId::None;
    /// How long the seat on move at the head has been thinking.
    Milliseconds thinking{};
    /// It came from a file or a paste to be studied, and nobody here has taken up its play.
    bool imported = false;
    /// An undo or a hint helped someone, so the game is not rated.
    bool assisted = false;
    /// Tells the game and its copies from all others, so that it is rated once. Only a game that
    /// was begun here, from the empty board, has one.
    std::string id{};

    /// UTF-8; each is empty if unknown.
    std::string title{};
    std::string event{};
    std::string round{};
};

} // namespace inarow
