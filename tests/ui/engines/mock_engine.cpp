// A Gomocup engine that follows a script. It repeats each command as a MESSAGE, and takes its
// answer to each request for a move from its next argument. With none left, it quits.

#include <csignal>
#include <iostream>
#include <string>
#include <vector>

namespace {

void perform(const std::string& step) {
    if (step == "crash")
        std::raise(SIGKILL);
    while (step == "flood" && std::cout)
        std::cout << std::string(1000, 'x');
    if (step != "hang")
        std::cout << step << "\r\n";
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> script(argv + 1, argv + argc);
    auto next = script.begin();
    std::string greeting = "OK";
    if (next != script.end() && next->starts_with("start:"))
        greeting = next++->substr(std::size("start:") - 1);

    for (std::string line; std::getline(std::cin, line) && !line.starts_with("END");) {
        if (!line.starts_with("INFO"))
            std::cout << "MESSAGE " << line << '\n';
        if (line.find("START") != std::string::npos)
            perform(greeting);
        if (line.starts_with("BEGIN") || line.starts_with("TURN") || line.starts_with("DONE") ||
            line.starts_with("PLAY")) {
            if (next == script.end())
                return 3;
            perform(*next++);
        }
        std::cout.flush();
    }
}
