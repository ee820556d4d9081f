// A Gomocup engine that follows a script. It repeats each command as a MESSAGE, and takes its
// answer to each request for a move from its next argument. With none left, it quits.
// With "on:LINE:STEP" first, it takes that step at that line, and then answers no more.
//
// With "yixin" first it has the Yixin extension, and copies what it hears to heard.txt. Each other
// argument is "X,Y=STEP", for a board whose last stone is there, or "*=STEP" for any. A step that
// starts with "stop:" keeps its last line until it is stopped.
//
// With no arguments it reads them from the file "script", if there is one. A null ends each.

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

constexpr const char* about = R"(name="mock")";

/// It leaves no core dump and opens no dialog.
void crash() {
#ifdef _WIN32
    constexpr unsigned accessViolation = 0xC0000005;
    std::_Exit(static_cast<int>(accessViolation));
#else
    std::raise(SIGKILL);
#endif
}

void perform(const std::string& step) {
    if (step == "crash")
        crash();
    while (step == "flood" && std::cout)
        std::cout << std::string(1000, 'x');
    if (step != "hang")
        std::cout << step << "\r\n";
}

std::string stepFor(const std::vector<std::string>& script, const std::string& last) {
    for (const std::string& each : script) {
        if (each.starts_with(last + '=') || each.starts_with("*="))
            return each.substr(each.find('=') + 1);
    }
    return "ERROR no step for this board";
}

/// Returns what is kept until the search is stopped.
std::string search(const std::string& step) {
    constexpr std::string_view waits = "stop:";
    if (!step.starts_with(waits)) {
        perform(step);
        return {};
    }
    const std::size_t last = step.rfind('\n');
    perform(step.substr(waits.size(), last - waits.size()));
    return step.substr(last + 1);
}

int analyse(const std::vector<std::string>& script) {
    std::ofstream heard("heard.txt", std::ios::app | std::ios::binary);
    std::string lastPoint;
    std::string kept;
    for (std::string line; std::getline(std::cin, line) && !line.starts_with("END");) {
        heard << line << '\n' << std::flush;
        if (!kept.empty()) { // As Rapfi does, it hears nothing else during a search.
            if (line.starts_with("YXSTOP"))
                perform(std::exchange(kept, {}));
        } else if (line.starts_with("START")) {
            perform("OK");
        } else if (line.starts_with("YXSHOWINFO")) {
            perform("MESSAGE INFO MAX_THREAD_NUM 256\nMESSAGE INFO MAX_HASH_SIZE 30");
        } else if (line.starts_with("ABOUT")) {
            perform(about);
        } else if (line.starts_with("INFO rule 8") || line.starts_with("INFO rule 9")) {
            perform("ERROR Unknown rule");
        } else if (line.starts_with("YXNBEST")) {
            kept = search(stepFor(script, std::exchange(lastPoint, {})));
        } else if (line.find(',') != std::string::npos) {
            lastPoint = line.substr(0, line.rfind(','));
        }
        std::cout.flush();
    }
    return 0;
}

int play(const std::vector<std::string>& script) {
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
        if (line.starts_with("ABOUT"))
            perform(about);
        if (line.starts_with("BEGIN") || line.starts_with("TURN") || line.starts_with("DONE") ||
            line.starts_with("PLAY")) {
            if (next == script.end())
                return 3;
            perform(*next++);
        }
        std::cout.flush();
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    std::vector<std::string> script(argv + 1, argv + argc);
    if (script.empty()) {
        std::ifstream file("script", std::ios::binary);
        for (std::string step; std::getline(file, step, '\0');)
            script.push_back(step);
    }
    return !script.empty() && script.front() == "yixin" ? analyse(script) : play(script);
}
