// A Gomocup engine that follows a script. It repeats each command as a MESSAGE, and takes its
// answer to each request for a move from its next argument. With none left, it quits.
// With "on:LINE:STEP" first, it takes that step at that line, and then answers no more.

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
    std::string balksAt;
    std::string balk;
    if (next != script.end() && next->starts_with("on:")) {
        const std::size_t colon = next->rfind(':');
        balksAt = next->substr(3, colon - 3) + '\r';
        balk = next++->substr(colon + 1);
    }

    bool balked = false;
    for (std::string line; std::getline(std::cin, line) && !line.starts_with("END");) {
        if (!line.starts_with("INFO"))
            std::cout << "MESSAGE " << line << '\n';
        balked = balked || line == balksAt;
        if (balked) {
            std::cout.flush();
            perform(balk);
            std::cout.flush();
            continue;
        }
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
