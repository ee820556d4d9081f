// The network's inner loops, vectorised, beside their plain twins as the compiler optimises them.

#include "engine/nnue/network.hpp"
#include "tests/benchmarks/harness.hpp"

#include <numeric>

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::bench;

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    constexpr int repeats = 2000;
    const Network& network = Network::standard({15, 15, 5});
    LineCodeBoard board(15, 15);
    const int point = board.grid().pointOf({7, 7});
    const LineCodeBoard::Changes changes = board.place(point, Colour::Black);
    std::vector<Features> sums(board.grid().size(), network.bareSums());
    std::array<std::int32_t, Weights::channels> pool{};
    std::array<std::int32_t, Weights::hiddenUnits> hidden{};
    std::array<int, 64> points{};
    std::iota(points.begin(), points.end(), point);
    std::array<std::int32_t, points.size()> products{};

    const auto compare = [](std::string_view what, auto use) {
        const auto with = [use](Kernels kernels) {
            return [use, kernels] {
                for (int count = 0; count < repeats; ++count)
                    use(kernels);
            };
        };
        report(what, timeRatio(with(Kernels::scalar()), with(Kernels::vectorised())), atLeast(2));
    };
    compare("A stone's change to the features, plain beside vectorised", [&](Kernels kernels) {
        pool = {};
        kernels.shift(changes, point, -1, network.table(), sums.data(), pool.data());
    });
    compare("The hidden layer, plain beside vectorised", [&](Kernels kernels) {
        hidden = {};
        kernels.multiply(pool, network.head(0).hidden.data(), hidden);
    });
    compare("The policy of 64 moves, plain beside vectorised", [&](Kernels kernels) {
        kernels.policy(points, sums.data(), network.bareSums(), products.data());
    });
    return exitStatus();
}
