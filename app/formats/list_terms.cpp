#include "app/formats/list_terms.hpp"

#include "app/formats/ascii.hpp"

#include <QString>

#include <string>
#include <unordered_map>

namespace inarow::formats {
namespace {

constexpr std::size_t longestTerm = 24;

const std::unordered_map<std::string_view, Term>& terms() {
    static const auto all = [] {
        const std::initializer_list<std::pair<Term, std::string_view>> spellings{
            {Term::Filler, "move moves turn and then by on result ход ходы по результат zug coup "
                           "tah ruch jugada 第 手 手目 步 回合 结果 수"},
            {Term::Pass, "pass passes пас 停一手 パス"},
            {Term::Swap, "swap 交换"},
            {Term::Step, "keep"},
            {Term::Black, "b black ч чёрные черные чёрных черных schwarz noir noirs negras černý "
                          "czarne 黑 黑方 黑棋 黒 흑"},
            {Term::White, "w white б белые белых weiß weiss blanc blancs blancas bílý białe 白 "
                          "白方 白棋 백"},
            {Term::Cross, "x red"},
            {Term::Nought, "o yellow"},
            {Term::Wins, "win wins won winner победа победили выиграли gewinnt 胜 获胜 勝 勝ち 승"},
            {Term::Loses, "loses lost проиграли 负"},
            {Term::Time, "time времени"},
            {Term::Draw, "draw ничья remis 和棋 平局"},
            {Term::Resign, "resign resigns resigned resignation сдались сдался 认输 投了 기권"},
            {Term::Timeout, "timeout 超时"},
            {Term::Forfeit, "forfeit forfeits forfeited"}};
        std::unordered_map<std::string_view, Term> map;
        for (auto [term, words] : spellings) {
            for (; !words.empty(); takeWhile(words, isSpace))
                map.emplace(takeWhile(words, [](char c) { return c != ' '; }), term);
        }
        return map;
    }();
    return all;
}

} // namespace

Term termOf(std::string_view word) {
    if (word.size() > longestTerm)
        return Term::None;
    std::string lower(word);
    if (std::ranges::all_of(word, isLetter))
        std::ranges::transform(word, lower.begin(), toLower);
    else
        lower = QString::fromUtf8(word).toLower().toStdString();
    const auto found = terms().find(lower);
    return found == terms().end() ? Term::None : found->second;
}

std::string_view leadingTerm(std::string_view text) {
    constexpr std::size_t bytesEach = 3;
    for (std::size_t length = 3 * bytesEach; length > 0; length -= bytesEach) {
        if (terms().contains(text.substr(0, length)))
            return text.substr(0, length);
    }
    return {};
}

} // namespace inarow::formats
