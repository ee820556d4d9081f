#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/cursor.hpp>

#include <stdexcept>

#include <malloc.h>

using namespace inarow;
using namespace inarow::formats;

namespace {

constexpr int fewMoves = 100'000;
constexpr int manyMoves = 1'000'000;
constexpr int rounds = 9;

/// Stones in a pattern with no row. SGF and RenLib boards are too small for that, so they pass.
Record oneLine(Format format, int moves) {
    const bool passes = format == Format::Sgf || format == Format::RenLib;
    const int side = passes ? 15 : maxSide;
    Record record{.spec = {side, side, 5}};
    Cursor cursor(record.spec);
    for (int i = 0; i < moves; ++i) {
        const int row = i / side;
        const int column = i % side ^ row / 2 % 2;
        const Move move = passes ? Move::pass() : Move::stone({column, row});
        if (cursor.append(record.tree, move, Judging::Record) != Refusal::None)
            throw std::logic_error("the pattern makes a row");
    }
    return record;
}

struct Jobs {
    Format format;
    Record record;
    QByteArray bytes;

    Jobs(Format of, int moves) : format(of), record(oneLine(of, moves)) {
        if (format == Format::RenLib)
            bytes = "\xFFRenLib\xFF\x03" + QByteArray(11 + 2 * (moves + 1), '\0');
        else
            bytes = formats::write(record, format);
    }

    void read() const {
        const Result<LoadedGame> game = formats::read(bytes, {.stated = {.rules = record.spec}});
        if (std::get<LoadedGame>(game).record.tree.size() != record.tree.size())
            throw std::logic_error("moves were lost");
    }

    void write() const { bench::keep(formats::write(record, format)); }
};

/// Gives freed memory back, so that a small job pays for fresh pages as a large one must.
double coldSeconds(const bench::Work& work) {
    malloc_trim(0);
    return bench::secondsFor(work);
}

void compare(const QString& what, const bench::Work& many, const bench::Work& few) {
    const auto report = [&](const char* cost, double (*measure)(const bench::Work&)) {
        const double ratio =
            bench::sampleRatio([&] { return measure(many); }, [&] { return measure(few); }, rounds);
        bench::report((what + ", " + cost + ": 1,000,000 moves / 100,000").toStdString(), ratio,
                      bench::atMost(12));
    };
    report("time", coldSeconds);
    report("memory", bench::peakBytes);
}

/// Files of about 30 MB in the shapes that cost the most.
void weighLargeFiles() {
    constexpr qsizetype size = 30'000'000;
    const std::vector<std::array<const char*, 4>> shapes{
        {"variations", "(;RU[Renju]", "(;B[hh])", ")"},
        {"commented variations", "(;", "(;B[hh]C[a comment of a few words])", ")"},
        {"empty nodes", "(;", ";", ")"},
        {"nesting", "(;", "(", ""},
        {"games", "", "(;B[hh])", ""},
        {"values", "(;XX", "[a]", ")"},
        {"properties", "(;", ";XX[a]", ")"},
        {"marks", "(;", ";TR[aa]", ")"},
        {"labelled moves", "(;", "(;B[hh]LB[aa:1][bb:2][cc:3])", ")"},
        {"moves with properties", "(;", "(;B[hh]BL[9]OB[1]V[0.5])", ")"},
        {"impossible moves", "(;", "(;B[?])", ")"},
        {"one comment", "(;C[", "a", "])"},
        {"one comment in GBK", "(;CA[GBK]C[", "\xce\xe5", "])"},
        {".psq moves", "Piskvorky 15x15, 0:0, 0\n", "8,8,10\n", ""},
        {".rif games", "<database>", "<game><move>h8 i9 g9</move></game>", "</database>"},
    };
    for (const auto& [what, start, unit, end] : shapes) {
        const QByteArray bytes = start + QByteArray(unit).repeated(size / qstrlen(unit)) + end;
        const double peak = bench::peakBytes([&bytes] { bench::keep(formats::read(bytes)); });
        bench::report(std::string("read ") + what + ": memory / the file's size", 1 + peak / size,
                      bench::atMost(10));
    }
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a broken measurement should abort
    for (const Format format :
         {Format::InARow, Format::Sgf, Format::Psq, Format::MoveList, Format::RenLib}) {
        const Jobs many(format, manyMoves);
        const Jobs few(format, fewMoves);
        compare(
            "read ." + extensionOf(format), [&] { many.read(); }, [&] { few.read(); });
        if (format != Format::RenLib)
            compare(
                "write ." + extensionOf(format), [&] { many.write(); }, [&] { few.write(); });
    }
    weighLargeFiles();
    return bench::exitStatus();
}
