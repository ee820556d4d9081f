#include "app/formats/draft.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/wording.hpp"

#include <inarow/rule_sets.hpp>

#include <QDate>

namespace inarow::formats {

void Progress::report(std::size_t done, std::size_t total) {
    if (options_.stop.stop_requested())
        throw ReadError{ReadError::Kind::Cancelled, Wording::tr("reading was cancelled")};
    if (!options_.progress || total == 0)
        return;
    // A part that is done over, as when another rule set is tried, must not move the bar back.
    const double share = static_cast<double>(done) / static_cast<double>(total);
    reported_ = std::max(reported_, from_ + (to_ - from_) * share);
    options_.progress(reported_);
}

NodeId Draft::addObstacle(NodeId parent, const QString& why) {
    // Only the first few are ever named. For the rest, a point off every board is enough.
    constexpr std::size_t mostExplained = 1000;
    const NodeId node = add(parent, Move::stone({maxSide, maxSide}));
    if (obstacles.size() < mostExplained)
        obstacles[node] = why;
    return node;
}

void failAsDamaged(const QString& message) {
    throw ReadError{ReadError::Kind::Damaged, message};
}

void checkMoveCount(qint64 moves) {
    if (moves > maxFileMoves)
        throw ReadError{ReadError::Kind::TooLarge,
                        Wording::tr("the file has more than %1 million moves, which is the limit")
                            .arg(maxFileMoves / 1'000'000)};
}

QString notFreestyle(std::string_view rules) {
    return Wording::tr(
               "the file names no rules and its moves do not fit freestyle, so it was read as %1")
        .arg(QString::fromUtf8(rules));
}

std::string tidyDate(std::string_view text) {
    constexpr std::size_t dateLength = 10;
    text = trimmed(text);
    const QString day = QString::fromUtf8(text.substr(0, dateLength));
    const QDate date =
        QDate::fromString(QString(day).replace('.', '-').replace('/', '-'), Qt::ISODate);
    const bool alone = text.size() <= dateLength || text[dateLength] == ' ';
    return date.isValid() && alone ? date.toString(Qt::ISODate).toStdString() : std::string(text);
}

std::optional<GameSpec> rulesCalled(std::string_view name) {
    name = trimmed(name);
    // The longer of two names that start alike comes later in the table.
    std::optional<GameSpec> named;
    for (const RuleSet& rules : ruleSets()) {
        if (startsWithWord(name, rules.name))
            named = rules.spec;
    }
    if (named)
        return named;
    for (const std::string_view opening :
         {"rif", "soosyrv", "taraguchi", "tarannikov", "yamaguchi", "sakata"}) {
        if (startsWithWord(name, opening))
            return ruleSetNamed("renju");
    }
    // The rule numbers of the Gomocup protocol.
    static const std::map<std::string_view, std::string_view> numbered{{"0", "freestyle"},
                                                                       {"1", "standard"},
                                                                       {"4", "renju"},
                                                                       {"8", "caro-overline"},
                                                                       {"9", "caro"}};
    const auto found = numbered.find(name);
    return found == numbered.end() ? std::nullopt : ruleSetNamed(found->second);
}

} // namespace inarow::formats
