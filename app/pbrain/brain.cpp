#include "app/pbrain/brain.hpp"

#include "engine/gomocup/gomocup.hpp"

#include <utility>

namespace inarow::pbrain {
namespace {

Colour other(Colour colour) {
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

void add(Setup& setup, Move move) {
    if (move.isStone())
        setup.stones.push_back({move.cell(), setup.toMove});
    setup.toMove = other(setup.toMove);
}

/// Most managers know no pass, so it is kept for when every cell is a foul.
Move stoneOrPass(const Position& position) {
    for (int column = 0; column < position.spec().width; ++column) {
        for (int row = 0; row < position.spec().height; ++row) {
            if (const Move move = Move::stone({column, row}); position.check(move) == Refusal::None)
                return move;
        }
    }
    return Move::pass();
}

std::string reportOn(const ai::SearchResult& result) {
    return "MESSAGE depth " + std::to_string(result.depth) + " score " +
           std::to_string(result.score) + " nodes " + std::to_string(result.nodes) + '\n';
}

} // namespace

std::string Brain::answer(std::string_view line) {
    const auto [command, argument] = gomocup::splitWord(line);
    try {
        std::string reply;
        if (command == "INFO") {
            info_.set(argument);
        } else if (pending_ && command == "DONE") {
            reply = finishBoard();
        } else if (pending_ && command != "START" && command != "RECTSTART" &&
                   command != "RESTART") {
            readBoardLine(line);
        } else if (!command.empty()) {
            pending_.reset();
            reply = execute(command, argument);
        }
        return reply.empty() ? reply : reply + '\n';
    } catch (const ProtocolError& error) {
        return "ERROR " + error.text + '\n';
    }
}

std::string Brain::execute(const std::string& command, const std::string& argument) {
    if (command == "ABOUT")
        return R"(name="In a Row", version=")" INAROW_VERSION R"(")";
    if (command == "START" || command == "RECTSTART") {
        const std::vector<std::int64_t> sides = gomocup::parseNumbers(argument);
        if (sides.size() != (command == "START" ? 1 : 2))
            throw ProtocolError{"give the size as in START 15 or RECTSTART 20,15"};
        return start(sides.front(), sides.back());
    }
    if (command == "RESTART") {
        requireBoard();
        return start(width_, height_);
    }
    if (command == "BEGIN")
        return move(setup_);
    if (command == "TURN")
        return turn(argument);
    if (command == "TAKEBACK")
        return takeBack(argument);
    if (command == "BOARD" || command == "SWAP2BOARD") {
        pending_ = PendingBoard{command == "SWAP2BOARD"};
        return {};
    }
    return "UNKNOWN command";
}

std::string Brain::start(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < minSide || std::max(width, height) < 5 ||
        std::max(width, height) > maxSide)
        throw ProtocolError{"the board's size must be 5 to " + std::to_string(maxSide)};
    width_ = static_cast<int>(width);
    height_ = static_cast<int>(height);
    setup_ = {};
    table_.reset();
    info_.restart();
    ++seed_;
    // The rule is told later, when the clock is already running.
    for (const int rule : {0, 1, 4, 8, 9})
        ai::prepareFor(gomocup::specOfRule(rule, 15, 15).value());
    return "OK";
}

void Brain::requireBoard() const {
    if (width_ == 0)
        throw ProtocolError{"START must come first"};
}

Move Brain::moveNamed(const std::string& point) const {
    requireBoard();
    if (gomocup::isPass(point))
        return Move::pass();
    const std::vector<Cell> cells = gomocup::parsePoints(point, height_);
    if (cells.size() != 1)
        throw ProtocolError{"a point is written as x,y"};
    const Cell cell = cells.front();
    if (cell.column < 0 || cell.column >= width_ || cell.row < 0 || cell.row >= height_)
        throw ProtocolError{"the point is off the board"};
    return Move::stone(cell);
}

std::string Brain::turn(const std::string& point) {
    Setup setup = setup_;
    add(setup, moveNamed(point));
    return move(std::move(setup));
}

std::string Brain::takeBack(const std::string& point) {
    const Move last = moveNamed(point);
    if (!last.isStone()) {
        setup_.toMove = other(setup_.toMove);
        return "OK";
    }
    const auto stone = std::ranges::find(setup_.stones, last.cell(), &Stone::cell);
    if (stone == setup_.stones.end())
        throw ProtocolError{"the point holds no stone"};
    setup_.toMove = stone->colour;
    setup_.stones.erase(stone);
    return "OK";
}

void Brain::readBoardLine(std::string_view line) {
    // The manager reads no answer before DONE, so an error waits until then.
    PendingBoard& pending = pending_.value();
    ++pending.entries;
    try {
        // In SWAP2BOARD the order gives the colours, and the third field may be left out.
        const bool bare = pending.swap2 && std::ranges::count(line, ',') < 2;
        const std::size_t comma = bare ? line.size() : line.rfind(',');
        const Move entry = moveNamed(std::string(line.substr(0, comma)));
        const std::vector<std::int64_t> owner =
            bare ? std::vector<std::int64_t>{1} : gomocup::parseNumbers(line.substr(comma + 1));
        if (owner.size() != 1 || (owner[0] != 1 && owner[0] != 2))
            throw ProtocolError{"a stone is written as x,y,1 or x,y,2"};
        if (std::ssize(pending.setup.stones) == width_ * height_)
            throw ProtocolError{"there are more stones than points"};
        // The field says whose a stone is, and not its colour. The first entry is Black's.
        const bool own = owner[0] == 1;
        Setup& setup = pending.setup;
        if (pending.entries == 1)
            setup.toMove = own ? Colour::Black : Colour::White;
        if (entry.isStone())
            setup.stones.push_back({entry.cell(), own ? setup.toMove : other(setup.toMove)});
        else if (pending.swap2)
            throw ProtocolError{"nobody passes in an opening"};
    } catch (const ProtocolError& error) {
        if (pending.error.empty())
            pending.error = "stone " + std::to_string(pending.entries) + ": " + error.text;
    }
}

std::string Brain::finishBoard() {
    PendingBoard pending = std::exchange(pending_, std::nullopt).value();
    if (!pending.error.empty())
        throw ProtocolError{pending.error};
    return pending.swap2 ? swap2(pending.setup.stones) : move(std::move(pending.setup));
}

Position Brain::positionOf(const Setup& setup) {
    requireBoard();
    const GameSpec spec = info_.spec(width_, height_);
    if (validate(spec, setup))
        throw ProtocolError{"the point is already taken"};
    return Position(spec, setup);
}

ai::SearchResult Brain::think(const Position& position, int share) {
    constexpr std::chrono::milliseconds lastWords{200};
    const search::Duration began = clock_();
    const ai::Time time = info_.timeFor(position) / share;
    if (const std::size_t bytes = info_.tableBytes(time);
        !table_ || tableBytes_ > info_.tableBytes(ai::Time(gomocup::unlimitedTime))) {
        table_.emplace(search::anyNodes, bytes);
        tableBytes_ = bytes;
    }
    std::stop_source stop;
    const auto clock = [&] {
        const search::Duration now = clock_();
        if (hurried_ && now - began > lastWords)
            stop.request_stop();
        return now;
    };
    ai::SearchResult result = ai::chooseMove(
        position, {ai::maxLevel, time, seed_, clock, &*table_, info_.threads()}, stop.get_token());
    info_.spend(std::chrono::ceil<ai::Time>(clock_() - began));
    return result;
}

std::string Brain::move(Setup setup) {
    const Position position = positionOf(setup);
    if (position.board().full())
        throw ProtocolError{"the board is full"};
    const ai::SearchResult result = think(position);
    const Move answer = result.move.isStone() ? result.move : stoneOrPass(position);
    setup_ = std::move(setup);
    add(setup_, answer);
    return reportOn(result) +
           (answer.isStone() ? gomocup::pointText(answer.cell(), height_) : gomocup::passText);
}

std::string Brain::swap2(const std::vector<Stone>& stones) {
    if (!stones.empty() && stones.size() != 3 && stones.size() != 5)
        throw ProtocolError{"SWAP2BOARD takes 0, 3 or 5 stones"};
    GameSpec spec = positionOf({stones}).spec();
    spec.opening = Opening::Swap2;
    Position position(spec);
    Setup setup;
    const auto play = [&](Move move) {
        if (position.play(move) != Refusal::None)
            throw ProtocolError{"the board is too small for Swap2"};
        if (move.isStone())
            add(setup, move);
    };
    for (const Stone& stone : stones) {
        if (!position.choices().empty())
            play(Move::addTwo());
        play(Move::stone(stone.cell));
    }

    // A choice of White needs a move to follow it, and adding two needs both stones.
    if (!stones.empty())
        play(think(position, 2).move);
    const bool takesWhite =
        !stones.empty() && position.moveAt(position.plies() - 1) == Move::takeWhite();
    std::string reply;
    while (position.openingStep().kind == OpeningStep::Kind::Place) {
        play(think(position, stones.empty() ? 1 : 4).move);
        reply.append(reply.empty() ? 0 : 1, ' ')
            .append(gomocup::pointText(setup.stones.back().cell, height_));
    }
    if (takesWhite) {
        play(think(position, 2).move);
        reply = gomocup::pointText(setup.stones.back().cell, height_);
    }
    setup_ = std::move(setup);
    return reply.empty() ? "SWAP" : reply;
}

} // namespace inarow::pbrain
