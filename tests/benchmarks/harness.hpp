#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

/// A benchmark is a main() that calls report() for each figure and returns exitStatus().
namespace inarow::bench {

using Work = std::function<void()>;
/// Takes one measurement, in any unit.
using Measurement = std::function<double()>;

/// How long the work takes, once.
double secondsFor(const Work& work);

/// The median of subject ÷ baseline over many rounds. The two run back to back and take turns to
/// go first, so other load on the machine falls on both alike, and the median drops its bursts.
/// Use it directly when part of the work, such as setting up, must not be timed.
double sampleRatio(const Measurement& subject, const Measurement& baseline, int rounds = 101);
/// The same for the time of two jobs. About a millisecond each gives the steadiest figure.
double timeRatio(const Work& subject, const Work& baseline, int rounds = 101);

/// The resident memory of a process, by default this one. Throws if /proc does not tell.
double residentBytes(std::int64_t processId = 0);
/// How far the work raises the peak of resident memory.
double peakBytes(const Work& work);

/// Stops the compiler from dropping the work that led to a value.
template <typename T>
void keep(const T& value) {
    asm volatile("" : : "g"(&value) : "memory");
}

struct Target {
    double low;
    double high;
};

Target atMost(double ratio);
Target atLeast(double ratio);

/// Prints "what | ratio | target | ok" or "... | SHORT".
void report(std::string_view what, double ratio, Target target);
/// 1 if any figure was short, and 0 otherwise.
int exitStatus();

} // namespace inarow::bench
