// The network's inner loops, vectorised, beside their plain twins as the compiler optimises them.

#include "engine/nnue/network.hpp"
#include "tests/benchmarks/harness.hpp"

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::bench;

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    constexpr int repeats = 200;
    const Network& network = Network::standard({15, 15, 5});
    LineCodeBoard board(15, 15);
    const Grid& grid = board.grid();
    WindowCodeBoard windows(grid);
    for (const Cell cell : {Cell{5, 5}, Cell{9, 6}, Cell{6, 9}}) {
        board.place(grid.pointOf(cell), Colour::Black);
        windows.place(grid.pointOf(cell), 0);
    }
    const int point = grid.pointOf({7, 7});
    const LineCodeBoard::Changes changes = board.place(point, Colour::White);
    const std::vector<int>& points = board.live().members();
    std::array<SideView, 2> views;
    for (SideView& view : views)
        view.fill({std::vector<Channels>(grid.size()),
                   std::vector<Channels>(std::size_t{4} * grid.size())});
    SideView& view = views[0];
    std::array<std::int16_t, Weights::hidden.rows> inputs{};
    std::array<std::int16_t, Weights::policy.columns> outputs{};
    std::vector<std::int32_t> products(points.size());

    const auto compare = [](std::string_view what, auto use) {
        const auto with = [use](Kernels kernels) {
            return [use, kernels] {
                for (int count = 0; count < repeats; ++count)
                    use(kernels);
            };
        };
        report(what, timeRatio(with(Kernels::scalar()), with(Kernels::vectorised())), atLeast(2));
    };
    compare("A stone's change to the embedding, plain beside vectorised",
            [&](Kernels kernels) { kernels.shift(changes, point, 0, network.table(), views); });
    compare("A layer of message passing, plain beside vectorised", [&](Kernels kernels) {
        kernels.passMessages(windows.live(0).members(), windows, 0, network.layer(0), view[1],
                             view[Weights::planes], view[2]);
        kernels.receive(points, network.layer(0), 2, views);
    });
    compare("The hidden layer, plain beside vectorised", [&](Kernels kernels) {
        kernels.squash(view, inputs.data());
        kernels.multiply(inputs, network.heads().hidden[0], outputs.data());
    });
    compare("The policy of every move, plain beside vectorised", [&](Kernels kernels) {
        kernels.policy(points, view, views[1], outputs.data(), products.data());
    });
    return exitStatus();
}
