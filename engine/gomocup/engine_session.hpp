#pragma once

#include <inarow/position.hpp>

#include <chrono>

namespace inarow::gomocup {

/// What an engine may spend.
struct TimeLimits {
    /// For this move.
    std::chrono::milliseconds turn{1000};
    /// For the rest of the game, if it has a clock.
    std::optional<std::chrono::milliseconds> left{};
    /// Whether the clock runs while the program starts, which then comes out of the turn.
    bool startCounts = false;
};

/// What an engine makes of the optional parts of the protocol. Only trying them can tell.
struct Dialect {
    /// How SWAP2BOARD lists its stones: as `x,y`, as Rapfi's `x,y,f`, or not at all.
    enum class Swap2 : std::uint8_t { Points, Fields, Missing };

    Swap2 swap2 = Swap2::Points;
    bool passes = true;
};

/// The manager's end of one run of an engine: what the engine has been told, and what to tell it
/// next. Some engines fail on a second BOARD, so a run gets one, and after that only TURN.
class EngineSession {
public:
    explicit EngineSession(Dialect dialect = {}) : dialect_(dialect) {}

    /// START or RECTSTART.
    static std::string start(const GameSpec& spec);

    /// Whether this run can be asked about the position. If not, it takes a new run.
    bool reaches(const Position& position) const;
    /// The lines that ask for a move in a position that it reaches.
    std::string ask(const Position& position, const TimeLimits& limits);
    /// Notes the stone or the pass that the engine answered with.
    void answered(Stone stone) { known_.push_back({stone.cell, stone.colour}); }
    void passed() { known_.push_back({std::nullopt, colour_}); }
    /// Whether the last question was a TURN.
    bool askedTurn() const { return askedTurn_; }
    /// Whether the last question had a pass in it.
    bool askedWithPass() const { return askedWithPass_; }

private:
    /// A stone, or with no cell a pass.
    struct Entry {
        std::optional<Cell> cell;
        Colour colour;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entriesOf(const Position& position) const;
    std::string question(const Position& position) const;

    Dialect dialect_;
    /// Set by the first question.
    std::optional<GameSpec> spec_;
    Colour colour_ = Colour::None;
    std::vector<Entry> known_;
    bool askedTurn_ = false;
    bool askedWithPass_ = false;
};

} // namespace inarow::gomocup
