#include "app/formats/list_header.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/move_tokens.hpp"
#include "app/formats/sgf_syntax.hpp"
#include "app/formats/wording.hpp"

#include <inarow/rule_sets.hpp>

namespace inarow::formats {
namespace {

constexpr std::size_t longestTag = 1024;

bool isInName(char c) {
    return isLetter(c) || isDigit(c) || c == ' ' || c == '\t' || c == '_';
}

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [text](auto word) { return isWord(text, word); });
}

bool holds(std::string_view text, std::string_view word) {
    const auto same = [](char a, char b) { return toLower(a) == b; };
    return std::search(text.begin(), text.end(), word.begin(), word.end(), same) != text.end();
}

/// Takes "[text]" and returns the text.
std::optional<std::string_view> takeBracketed(std::string_view& text) {
    const std::size_t end = text.starts_with('[') ? text.find(']') : std::string_view::npos;
    if (end == std::string_view::npos)
        return std::nullopt;
    const std::string_view field = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    return trimmed(field);
}

/// Calls back with the name, if any, and the value of each part of a query or a fragment.
template <typename Visit>
void forEachParameter(std::string_view link, Visit visit) {
    const auto inPart = [](char c) { return c != '?' && c != '#' && c != '&' && c != '/'; };
    for (link.remove_prefix(std::min(link.find_first_of("?#"), link.size())); !link.empty();) {
        link.remove_prefix(1);
        const std::string_view part = takeWhile(link, inPart);
        const std::size_t sign = part.rfind('=');
        visit(sign == std::string_view::npos ? std::string_view() : part.substr(0, sign),
              part.substr(sign + 1));
    }
}

int movesInValue(std::string_view value) {
    return countBareMoves(
        QByteArray::fromPercentEncoding(QByteArrayView(value).toByteArray()).toStdString());
}

void keep(Record& record, const char* name, std::string_view value) {
    Notes notes = record.tree.notes(NodeId::Root);
    if (!value.empty() && std::ranges::count(notes.properties, name, &Property::name) == 0)
        notes.properties.push_back({name, {escaped(value)}});
    record.tree.setNotes(NodeId::Root, notes);
}

} // namespace

StatedResult resultOfScore(int winner) {
    return winner == 0 ? StatedResult{} : StatedResult{Move::Kind::Resign, winner};
}

std::size_t tagLength(std::string_view text) {
    text = text.substr(0, longestTag);
    std::string_view rest = text.substr(1);
    if (startsWithWord(text, "{[c5]") || startsWithWord(text, "{[c6]")) {
        while (takeBracketed(rest))
            takeWhile(rest, isSpace);
        return text.size() - rest.size();
    }
    if (text.front() != '[' || trimmed(takeWhile(rest, isInName)).empty() || !rest.starts_with('"'))
        return 0;
    const std::size_t end = takeLine(rest).find("\"]", 1);
    return end == std::string_view::npos ? 0 : text.find('"') + end + 2;
}

std::optional<std::string> tagsOf(const Record& record) {
    std::string tags;
    for (const auto& [name, text] :
         {std::pair{"Event", &record.event}, {"Round", &record.round}, {"Title", &record.title}}) {
        if (text->empty())
            continue;
        const std::string tag = '[' + std::string(name) + " \"" + *text + "\"]";
        if (tagLength(tag) != tag.size())
            return std::nullopt;
        tags += tag + '\n';
    }
    return tags;
}

std::string_view movesInLink(std::string_view link) {
    std::string_view best;
    int most = 0;
    forEachParameter(link, [&](std::string_view name, std::string_view value) {
        // One point alone is more often an anchor or an id.
        const int least = holds(name, "move") || holds(name, "step") || holds(name, "pos") ? 1 : 2;
        const bool columns = least == 1 && !value.empty() && std::ranges::all_of(value, isDigit);
        if (const int moves = columns ? 1 : movesInValue(value); moves > most && moves >= least) {
            most = moves;
            best = value;
        }
    });
    return best;
}

void ListHeader::readTag(std::string_view tag, Draft& draft) {
    if (tag.front() == '{') {
        readContest(tag.substr(1), draft);
        return;
    }
    tag = tag.substr(1, tag.size() - 3);
    const std::string_view name = trimmed(takeWhile(tag, isInName));
    const std::string_view value = tag.substr(1);
    Record& record = draft.record;
    if (value == "?" || value == "-")
        return;
    if (isAnyOf(name, {"black", "player 1 name", "player1"})) {
        record.participants[0].name = value;
    } else if (isAnyOf(name, {"white", "player 2 name", "player2"})) {
        record.participants[1].name = value;
    } else if (isWord(name, "date")) {
        record.date = tidyDate(value);
    } else if (isWord(name, "result")) {
        const std::optional<MoveToken> score = MoveTokens(value).next();
        if (score && score->kind == MoveToken::Kind::Score && score->term == Term::None)
            draft.result = resultOfScore(score->number);
    } else if (isWord(name, "event")) {
        record.event = value;
    } else if (isWord(name, "round")) {
        record.round = value;
    } else if (isWord(name, "title")) {
        record.title = value;
    } else if (isWord(name, "site")) {
        keep(record, "PC", value);
        if (holds(value, "playok") || holds(value, "kurnik"))
            implied = implied.over({.rules = ruleSetNamed("standard"), .opening = Opening::Swap2});
    } else {
        readSetting(name, value);
    }
}

void ListHeader::readLink(std::string_view link) {
    const std::string_view moves = movesInLink(link);
    forEachParameter(link, [&](std::string_view name, std::string_view value) {
        if (!moves.empty() && value.data() != moves.data() && !isWord(name, "game"))
            readSetting(name, value);
    });
}

// [C5][first team][second team][result][date and place][event]
void ListHeader::readContest(std::string_view header, Draft& draft) {
    const auto field = [&header] {
        takeWhile(header, isSpace);
        return takeBracketed(header).value_or("");
    };
    if (isWord(field(), "c6"))
        spec.rules = ruleSetNamed("connect6");
    else
        implied.rules = ruleSetNamed("renju");
    draft.record.participants[0].name = field();
    draft.record.participants[1].name = field();
    const std::string_view result = field();
    if (holds(result, "胜"))
        draft.result = resultOfScore(holds(result, "先") || holds(result, "黑") ? 1 : 2);
    else if (holds(result, "和") || holds(result, "平"))
        draft.result = resultOfScore(0);
    draft.record.date = tidyDate(field());
    draft.record.event = field();
}

void ListHeader::readSetting(std::string_view name, std::string_view value) {
    if (isWord(name, "gametype")) {
        // PlayOK's number for the game, and the size: 61 has Swap2 and 60 has not.
        const std::string_view type = takeWhile(value, isDigit);
        if (type == "60" || type == "61")
            implied = {.rules = ruleSetNamed("standard"),
                       .opening = type == "61" ? Opening::Swap2 : Opening::Free};
        if (value.starts_with(','))
            readSetting("size", value.substr(1));
    } else if (isAnyOf(name, {"size", "boardsize", "board size", "sz"})) {
        const std::optional<int> width = toNumber(takeWhile(value, isDigit));
        takeWhile(value, [](char c) { return !isDigit(c) && c != ','; });
        if (width)
            spec.size = {*width, toNumber(takeWhile(value, isDigit)).value_or(*width)};
    } else if (isAnyOf(name, {"game", "variant", "rule", "rules"})) {
        namesGame = namesGame || (isWord(name, "game") && !toNumber(value));
        readGameName(value);
    } else if (otherMoves.empty() && movesInValue(value) > 1) {
        otherMoves.push_back(value);
    }
}

void ListHeader::readGameName(std::string_view name) {
    if (holds(name, "pente") || holds(name, "ninuki") ||
        isAnyOf(name, {"go", "chess", "othello", "reversi", "hex"}))
        failAsDamaged(
            Wording::tr("this is a game of %1, which In a Row does not play").arg(excerpt(name)));
    if (holds(name, "connect6"))
        spec.rules = ruleSetNamed("connect6");
    else if (holds(name, "gomoku"))
        implied.rules = ruleSetNamed("standard");
    else if (const std::optional<GameSpec> rules = rulesCalled(name); rules && !toNumber(name))
        spec.rules = rules;
}

} // namespace inarow::formats
