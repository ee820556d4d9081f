#include "tests/benchmarks/harness.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <limits>
#include <stdexcept>
#include <vector>

#include <malloc.h>

namespace inarow::bench {
namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();

bool anyShort = false;

} // namespace

double secondsFor(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double sampleRatio(const Measurement& subject, const Measurement& baseline, int rounds) {
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        const bool subjectFirst = round % 2 == 0;
        const double first = subjectFirst ? subject() : baseline();
        const double second = subjectFirst ? baseline() : subject();
        ratios.push_back(subjectFirst ? first / second : second / first);
    }
    std::ranges::sort(ratios);
    return ratios.at(ratios.size() / 2);
}

double timeRatio(const Work& subject, const Work& baseline, int rounds) {
    return sampleRatio([&] { return secondsFor(subject); }, [&] { return secondsFor(baseline); },
                       rounds);
}

double residentBytes(std::int64_t processId) {
    const std::string path =
        "/proc/" + (processId == 0 ? "self" : std::to_string(processId)) + "/status";
    std::ifstream status(path);
    for (std::string word; status >> word;) {
        if (double kibibytes = 0; word == "VmRSS:" && status >> kibibytes)
            return kibibytes * 1024;
    }
    throw std::runtime_error(path + " gives no resident memory");
}

double peakBytes(const Work& work) {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
    const double before = residentBytes();
    work();
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:")
            status >> kibibytes;
    }
    if (kibibytes == 0)
        throw std::runtime_error("the peak of resident memory cannot be measured here");
    return kibibytes * 1024 - before;
}

Target atMost(double ratio) {
    return {-unbounded, ratio};
}

Target atLeast(double ratio) {
    return {ratio, unbounded};
}

void report(std::string_view what, double ratio, Target target) {
    const bool met = ratio >= target.low && ratio <= target.high;
    const bool ceiling = std::isfinite(target.high);
    std::printf("%-76s | %7.3f | %-8s %-5g | %s\n", std::string(what).c_str(), ratio,
                ceiling ? "at most" : "at least", ceiling ? target.high : target.low,
                met ? "ok" : "SHORT");
    std::fflush(stdout);
    anyShort = anyShort || !met;
}

int exitStatus() {
    return anyShort ? 1 : 0;
}

} // namespace inarow::bench
