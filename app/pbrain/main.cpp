#include "app/pbrain/brain.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "engine/gomocup/line_splitter.hpp"

#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <random>
#include <thread>

namespace {

using namespace inarow;

/// The manager's lines, passed from the thread that reads them to the one that thinks.
class Inbox {
public:
    /// Nothing stands for the end. It waits while too much is unread, so memory stays bounded.
    void put(std::optional<std::string> line) {
        constexpr std::size_t mostLines = 1000;
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return lines_.size() < mostLines; });
        lines_.push_back(std::move(line));
        changed_.notify_one();
    }

    std::optional<std::string> take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !lines_.empty(); });
        std::optional<std::string> line = std::move(lines_.front());
        lines_.pop_front();
        changed_.notify_one();
        return line;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::optional<std::string>> lines_;
};

/// It has a thread of its own so that END is heard during a search.
void listen(Inbox& inbox, pbrain::Brain& brain) {
    gomocup::LineSplitter splitter;
    for (int byte = 0; byte != EOF;) {
        byte = std::getchar();
        std::optional<std::string> line =
            splitter.take(byte == EOF ? '\n' : static_cast<char>(byte));
        if (line && gomocup::splitWord(*line).first == "END") {
            brain.hurry();
            break;
        }
        if (line)
            inbox.put(std::move(line));
    }
    inbox.put(std::nullopt);
}

} // namespace

int main(int argc, char** argv) {
    pbrain::Brain brain{std::random_device()()};
    if (argc > 1) {
        const std::string_view option = argv[1];
        const bool known = option == "--help" || option == "--version";
        const std::string text =
            option == "--version"
                ? brain.answer("ABOUT")
                : "pbrain-inarow takes no arguments. It speaks the Gomocup protocol on standard "
                  "input and output; try START 15, BEGIN, END.\n";
        std::fputs(text.c_str(), known ? stdout : stderr);
        return known ? 0 : 2;
    }
    Inbox inbox;
    const std::jthread listener([&] { listen(inbox, brain); });
    while (const std::optional<std::string> line = inbox.take()) {
        std::fputs(brain.answer(*line).c_str(), stdout);
        std::fflush(stdout);
    }
}
