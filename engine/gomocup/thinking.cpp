#include "engine/gomocup/thinking.hpp"

#include "engine/gomocup/gomocup.hpp"

#include <algorithm>
#include <charconv>
#include <locale>
#include <sstream>
#include <tuple>

namespace inarow::gomocup {
namespace {

constexpr int mostLines = 32;
constexpr int deepest = 10'000;

/// The number that the text starts with, if it lies from 0 to the most.
std::optional<std::int64_t> countIn(std::string_view text, std::int64_t most) {
    std::int64_t count = 0;
    const auto error = std::from_chars(text.data(), text.data() + text.size(), count).ec;
    return error == std::errc() && count >= 0 && count <= most ? std::optional(count)
                                                               : std::nullopt;
}

int smallCountIn(std::string_view text, int most) {
    return static_cast<int>(countIn(text, most).value_or(0));
}

/// Such as "90210" or "90K".
std::int64_t nodesIn(std::string_view text) {
    constexpr std::string_view units = "KMG";
    constexpr std::int64_t most = 1'000'000'000'000'000;
    const std::size_t unit = text.empty() ? std::string_view::npos : units.find(text.back());
    std::int64_t factor = 1;
    for (std::size_t power = 0; unit != std::string_view::npos && power <= unit; ++power)
        factor *= 1000;
    return countIn(text, most / factor).value_or(0) * factor;
}

std::optional<double> shareIn(const std::string& text) {
    std::istringstream stream(text);
    stream.imbue(std::locale::classic());
    double share = 0;
    return stream >> share && share >= 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

/// Such as "-40", "+M5" or "-M*".
void readEval(std::string_view text, Score& score) {
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+'))
        text.remove_prefix(1);
    if (text.starts_with('M')) {
        score.mate = sign;
        score.plies = smallCountIn(text.substr(1), deepest);
    } else if (const auto size = countIn(text, 1'000'000'000)) {
        score.eval = sign * static_cast<int>(*size);
    }
}

/// In capitals, without the marks that engines put between them.
std::vector<std::string> wordsIn(std::string_view text) {
    std::string plain(text);
    std::ranges::replace_if(
        plain, [](char mark) { return mark == '|' || mark == ':' || mark == '='; }, ' ');
    std::vector<std::string> words;
    std::istringstream stream(plain);
    for (std::string word; stream >> word;)
        words.push_back(splitWord(word).first);
    return words;
}

std::optional<Cell> labelIn(const std::string& word) {
    return word.size() > 1 && word[1] >= '0' && word[1] <= '9' ? parseCell(word) : std::nullopt;
}

} // namespace

void ThinkingReader::begin(int boardHeight) {
    ThinkingReader fresh;
    fresh.possible_ = std::move(possible_);
    fresh.height_ = boardHeight;
    *this = std::move(fresh);
}

bool ThinkingReader::readInfo(std::string_view text) {
    const auto [key, value] = splitWord(text);
    if (key != "PV") {
        readItem(key, value);
        return false;
    }
    if (splitWord(value).first != "DONE") {
        block_ = {.rank = smallCountIn(value, mostLines)};
        return false;
    }
    if (block_.cells.empty())
        return false;
    if (!hasBlocks_)
        entries_.clear();
    hasBlocks_ = true;
    add(block_);
    block_ = {};
    return true;
}

void ThinkingReader::readItem(const std::string& key, const std::string& value) {
    if (key == "WINRATE") {
        block_.score.winRate = shareIn(value);
    } else if (key == "TOTALNODES") {
        nodes_ = nodesIn(value);
    } else if (key == "DEPTH" || key == "EVAL") {
        readPair(key, value, block_);
    } else if (key == "BESTLINE") {
        block_.cells = parsePoints(value, height_);
        block_.labelled = block_.cells.empty();
        for (const std::string& word : wordsIn(block_.labelled ? value : std::string())) {
            const std::optional<Cell> label = labelIn(word);
            if (!label)
                break;
            block_.cells.push_back(*label);
        }
    }
}

/// Returns whether the key is known.
bool ThinkingReader::readPair(const std::string& key, const std::string& value, Entry& entry) {
    if (key == "DEPTH")
        entry.score.depth = smallCountIn(value, deepest);
    else if (key == "EVAL" || key == "EV" || key == "EVALUATION" || key == "SCORE")
        readEval(value, entry.score);
    else if (key == "MULTIPV")
        entry.rank = std::max(smallCountIn(value, mostLines) - 1, 0);
    else if (key == "N" || key == "NODE" || key == "NODES")
        nodes_ = nodesIn(value);
    else
        return false;
    return true;
}

bool ThinkingReader::readMessage(std::string_view text) {
    std::vector<std::string> words = wordsIn(text);
    if (hasBlocks_ || words.size() < 2)
        return false;
    // "(2) -40 | 12-18 | I7 H7" names none of its parts.
    if (words.size() > 3 && words[0].starts_with('(') && words[0].ends_with(')')) {
        words[0].erase(0, 1);
        words.insert(words.begin() + 2, "DEPTH");
        words.insert(words.begin() + 1, "EVAL");
        words.insert(words.begin(), "MULTIPV");
    }
    const bool sumsUp = words[0] == "BESTLINE";
    Entry entry{.labelled = true, .score = sumsUp ? summary_ : Score{}};
    bool scored = false;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index + 1 < words.size() && readPair(words[index], words[index + 1], entry)) {
            scored = true;
            ++index;
        } else if (const std::optional<Cell> label = labelIn(words[index])) {
            entry.cells.push_back(*label);
        }
    }
    if (entry.cells.empty() && (entry.score.depth > 0 || entry.score.eval || entry.score.mate != 0))
        summary_ = entry.score;
    else if (!entry.cells.empty() && (scored || sumsUp))
        add(entry);
    return scored || sumsUp;
}

void ThinkingReader::add(const Entry& entry) {
    std::erase_if(entries_, [&](const Entry& old) { return old.cells[0] == entry.cells[0]; });
    entries_.insert(entries_.begin() + std::min<std::ptrdiff_t>(entry.rank, std::ssize(entries_)),
                    entry);
    // What has been pushed past the last rank was said of an earlier depth.
    ranks_ = std::max(ranks_, entry.rank + 1);
    if (std::ssize(entries_) > ranks_)
        entries_.resize(ranks_);
}

void ThinkingReader::readAnswer(Move move) {
    answer_ = move;
    if (entries_.empty() || !entries_.front().labelled || !move.isStone())
        return;
    const auto differs = [&](Labels labels) {
        return cellOf(entries_.front().cells.front(), labels) != move.cell();
    };
    std::vector<Labels> fitting =
        std::ranges::all_of(possible_, differs) ? ThinkingReader().possible_ : possible_;
    std::erase_if(fitting, differs);
    if (!fitting.empty())
        possible_ = std::move(fitting);
}

Cell ThinkingReader::cellOf(Cell label, Labels labels) const {
    if (labels == Labels::FromBottom)
        return label;
    return labels == Labels::FromTop ? cellAt(label.column, label.row, height_)
                                     : cellAt(height_ - 1 - label.row, label.column, height_);
}

std::vector<Move> ThinkingReader::movesOf(const Entry& entry) const {
    std::vector<Move> moves;
    for (const Cell written : entry.cells) {
        const Cell cell = entry.labelled ? cellOf(written, possible_.front()) : written;
        const auto differs = [&](Labels labels) { return cellOf(written, labels) != cell; };
        if (entry.labelled && std::ranges::any_of(possible_, differs))
            break;
        moves.push_back(Move::stone(cell));
    }
    return moves;
}

Thinking ThinkingReader::thinking() const {
    Thinking thinking{.nodes = nodes_};
    std::vector<ScoredLine>& lines = thinking.lines;
    for (const Entry& entry : entries_) {
        if (std::vector<Move> moves = movesOf(entry); !moves.empty())
            lines.push_back({std::move(moves), entry.score});
    }
    // A later line of one depth may turn out better than an earlier one.
    if (hasBlocks_ && std::ranges::all_of(lines, &Score::givesChances, &ScoredLine::score)) {
        std::ranges::stable_sort(lines, std::greater(), [](const ScoredLine& line) {
            const Score& score = line.score;
            return std::tuple(score.mate, score.depth, -score.mate * score.plies,
                              score.winRate.value_or(0));
        });
        if (!lines.empty())
            return thinking;
    }
    const auto isAnswer = [&](const ScoredLine& line) { return line.moves.front() == answer_; };
    if (answer_ && std::ranges::none_of(lines, isAnswer))
        lines = {{{*answer_}, summary_}};
    std::stable_partition(lines.begin(), lines.end(), isAnswer);
    return thinking;
}

} // namespace inarow::gomocup
