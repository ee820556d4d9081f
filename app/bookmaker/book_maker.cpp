#include "app/bookmaker/book_maker.hpp"

#include "engine/rules/legal_moves.hpp"

#include <unordered_set>

namespace inarow::bookmaker {
namespace {

using gravity::Book;

/// One of each, the deepest first. Neighbours in the list share much of their search.
std::vector<Position> positionsOf(const Plan& plan, const gravity::Solver& solver) {
    std::vector<Position> positions{plan.start};
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t index = 0;
         index < positions.size() && positions[index].board().stones() < plan.valueStones;
         ++index) {
        for (const Move move : legalMoves(positions[index])) {
            Position next = positions[index];
            std::ignore = next.play(move);
            if (!next.outcome().over() && seen.insert(solver.keyOf(next).hash).second)
                positions.push_back(std::move(next));
        }
    }
    std::ranges::reverse(positions);
    return positions;
}

std::string withLine(std::string book, Position position, int score, const std::vector<Move>& line,
                     const gravity::Solver& solver) {
    for (const Move move : line) {
        if (position.board().stones() > Book::mostStones)
            break;
        book = Book(book).with(solver.keyOf(position), {score, score, move.cell().column});
        std::ignore = position.play(move);
        score = -score;
    }
    return book;
}

} // namespace

std::string completeBook(std::string book, const Plan& plan,
                         const std::function<void(const Progress&)>& report) {
    search::SearchTable table(search::anyNodes, plan.tableBytes);
    search::Budget budget(search::anyTime, search::anyNodes);
    const gravity::Solver keys(Book::game, table, Book());
    const std::vector<Position> positions = positionsOf(plan, keys);
    for (std::size_t index = 0; index < positions.size(); ++index) {
        const Position& position = positions[index];
        const gravity::Key key = keys.keyOf(position);
        const int stones = position.board().stones();
        const bool scored = stones <= plan.scoreStones;
        if (const auto known = Book(book).find(key, stones); known && (known->exact() || !scored))
            continue;
        gravity::Solver solver(Book::game, table, Book(book));
        gravity::Proof proof = solver.proveValue(position, budget);
        if (scored) {
            proof = solver.proveScore(position, proof, budget);
            book = withLine(book, position, proof.low, solver.line(position, proof, budget), keys);
        } else {
            book = Book(book).with(key, proof);
        }
        report({book, index + 1, positions.size(), budget.nodes()});
    }
    return book;
}

} // namespace inarow::bookmaker
