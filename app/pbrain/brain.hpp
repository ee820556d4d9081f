#pragma once

#include "app/pbrain/info_options.hpp"

#include <atomic>

namespace inarow::pbrain {

/// The engine's end of the Gomocup protocol.
class Brain {
public:
    explicit Brain(std::uint64_t seed, search::Clock clock = search::steadyTime)
        : seed_(seed), clock_(std::move(clock)) {}

    /// The lines that answer one of the manager's, each with its line end. There may be none.
    std::string answer(std::string_view line);

    /// END is on its way, so no search may take long. Any thread may call this.
    void hurry() { hurried_ = true; }

private:
    /// A BOARD or a SWAP2BOARD that has not reached its DONE.
    struct PendingBoard {
        bool swap2;
        /// The engine has the colour to move.
        Setup setup{};
        int entries = 0;
        std::string error{};
    };

    std::string execute(const std::string& command, const std::string& argument);
    std::string start(std::int64_t width, std::int64_t height);
    std::string turn(const std::string& point);
    std::string takeBack(const std::string& point);
    void readBoardLine(std::string_view line);
    std::string finishBoard();

    void requireBoard() const;
    Move moveNamed(const std::string& point) const;
    Position positionOf(const Setup& setup);
    ai::SearchResult think(const Position& position, int share = 1);
    std::string move(Setup setup);
    std::string swap2(const std::vector<Stone>& stones);

    std::uint64_t seed_;
    search::Clock clock_;
    std::atomic<bool> hurried_ = false;
    InfoOptions info_;
    int width_ = 0;
    int height_ = 0;
    /// The board, and the colour of the next stone.
    Setup setup_;
    std::optional<PendingBoard> pending_;
    std::optional<search::SearchTable> table_;
    std::size_t tableBytes_ = 0;
};

} // namespace inarow::pbrain
