#include "app/bookmaker/book_maker.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace inarow;
namespace fs = std::filesystem;

std::string readBook(const fs::path& path) {
    if (!fs::exists(path))
        return {};
    std::string bytes(fs::file_size(path), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)) ||
        !gravity::Book(bytes).isWellFormed())
        throw std::runtime_error("cannot read " + path.string() + " as a book");
    return bytes;
}

/// In one step, so that a break leaves a whole book.
void writeBook(const fs::path& path, const std::string& bytes) {
    const fs::path draft = path.string() + ".new";
    if (!std::ofstream(draft, std::ios::binary).write(bytes.data(), std::ssize(bytes)).flush())
        throw std::runtime_error("cannot write " + draft.string());
    fs::rename(draft, path);
}

void makeBook(const fs::path& path) {
    search::Duration nextSave{};
    const auto save = [&](const bookmaker::Progress& progress) {
        if (search::steadyTime() < nextSave)
            return;
        nextSave = search::steadyTime() + std::chrono::seconds(30);
        writeBook(path, progress.book);
        std::cerr << progress.done << " of " << progress.positions << " positions, "
                  << progress.nodes << " nodes\n";
    };
    writeBook(path, bookmaker::completeBook(readBook(path), {}, save));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr
            << "Usage: inarow-book FILE\n"
               "Makes the opening book of Connect Four. Run it again to go on after a break.\n";
        return 2;
    }
    try {
        makeBook(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "inarow-book: " << error.what() << '\n';
        return 1;
    }
}
