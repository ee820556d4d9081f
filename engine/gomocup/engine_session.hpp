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

/// What an engine may use of the machine. With 0, it decides.
struct Resources {
    int threads = 0;
    int megabytes = 0;

    friend bool operator==(const Resources&, const Resources&) = default;
};

/// Why the protocol cannot carry the position. Once an opening is over, its rule is no obstacle.
std::optional<Message> whyUnplayable(const Position& position);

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
    explicit EngineSession(Dialect dialect = {}, Resources resources = {})
        : dialect_(dialect), resources_(resources) {}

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

    /// In the Yixin extension a run is set up once, and can then be asked for the best lines of
    /// any position of that game.
    std::string setUpAnalysis(const GameSpec& spec) const;
    std::string askForLines(const Position& position, std::chrono::milliseconds time,
                            int lines) const;

private:
    /// A stone, or with no cell a pass.
    struct Entry {
        std::optional<Cell> cell;
        Colour colour;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    std::vector<Entry> entriesOf(const Position& position) const;
    std::string question(const Position& position) const;
    static std::string listed(const std::vector<Entry>& entries, const Position& position,
                              bool withFields);

    Dialect dialect_;
    Resources resources_;
    /// Set by the first question.
    std::optional<GameSpec> spec_;
    Colour colour_ = Colour::None;
    std::vector<Entry> known_;
    bool askedTurn_ = false;
    bool askedWithPass_ = false;
};

} // namespace inarow::gomocup
