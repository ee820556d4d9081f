#include "app/database/entry.hpp"

#include "app/database/hash.hpp"
#include "app/formats/ascii.hpp"
#include "app/formats/rif.hpp"
#include "app/formats/rif_opening.hpp"
#include "app/formats/sgf_syntax.hpp"
#include "app/model/phrases.hpp"
#include "app/text/folding.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/rule_sets.hpp>

#include <tuple>

namespace inarow::database {
namespace {

QString asName(const std::string& text) {
    constexpr qsizetype longest = 200;
    return QString::fromStdString(text).left(longest).simplified();
}

/// "Soosyrv-8" and "soosyrv 8" are one name.
QString lettersOf(const QString& name) {
    QString letters = folded(name);
    letters.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return letters;
}

/// A file may give a date in any words. Its first number of four digits is the year.
Day dayIn(std::string_view text) {
    const auto takeNumber = [&text] {
        formats::takeWhile(text, std::not_fn(formats::isDigit));
        return formats::takeWhile(text, formats::isDigit);
    };
    const auto takePart = [&](Day most) {
        const Day part =
            text.starts_with('-') ? formats::toNumber<Day>(takeNumber()).value_or(0) : 0;
        return part <= most ? part : 0;
    };
    while (!text.empty()) {
        const std::string_view digits = takeNumber();
        if (digits.size() == 8)
            return formats::toNumber<Day>(digits).value_or(0);
        if (digits.size() == 4) {
            const Day month = takePart(12);
            return formats::toNumber<Day>(digits).value_or(0) * 10'000 + month * 100 + takePart(31);
        }
    }
    return 0;
}

/// Plays the main line, and notes its positions in the entry.
Position playThrough(const Record& record, Entry& entry) {
    Position position(record.spec, record.setup);
    CanonicalPosition canonical(record.spec, record.setup);
    const std::vector<NodeId> line = record.tree.pathTo(formats::headOf(record));
    entry.postings.reserve(line.size() + 1);
    // Only passes can bring a position back.
    std::size_t sinceStone = 0;
    int place = 0;
    const auto post = [&](Colour mover, std::optional<Move> move) {
        canonical.setMover(mover);
        const Key key = canonical.key();
        if (std::ranges::count(std::span(entry.postings).subspan(sinceStone), key, &Posting::key) ==
            0)
            entry.postings.push_back({key, move ? canonical.codeOf(*move) : noMove, place});
    };

    entry.fingerprint = canonical.key();
    for (const NodeId node : line) {
        const Ply& ply = record.tree.ply(node);
        std::ignore = position.play(ply.move, Judging::Record);
        if (!ply.move.isNumbered())
            continue;
        post(ply.colour, ply.move);
        place = position.plies();
        ++entry.heading.moves;
        const Cell cell = ply.move.isStone() ? ply.move.cell() : Cell{0, maxSide};
        entry.fingerprint = chained(entry.fingerprint, cell.row * maxSide + cell.column);
        if (ply.move.isStone()) {
            canonical.add({cell, ply.colour});
            sinceStone = entry.postings.size();
        }
    }
    post(moverIn(position), std::nullopt);
    return position;
}

/// Adds to a hash of the moves what tells two games with those moves apart.
std::uint64_t withIdentity(std::uint64_t hash, const Record& record, const Position& end) {
    const auto include = [&hash](auto item) { hash = chained(hash, item); };
    // RenjuNet corrects names, dates and results from one download to the next.
    if (const QString id = rootProperty(record, formats::rifIdProperty); !id.isEmpty())
        return chained(hash, id.toStdString());
    for (int index = 0; index < record.spec.players; ++index) {
        const Participant& player = record.participants.at(indexOf(end.seatOf(colourAt(index))));
        include(std::string_view(player.name));
        include(player.level);
    }
    for (const std::string* const text :
         {&record.date, &record.title, &record.event, &record.round, &record.id})
        include(std::string_view(*text));
    include(ruleSetName(record.spec).value_or(""));
    include(end.outcome().over() ? indexOf(end.outcome().winner) + 2 : 0);
    return hash;
}

} // namespace

QString Rules::ruleSet() const {
    return QString::fromUtf8(ruleSetName(spec).value_or("other"));
}

QString Rules::opening() const {
    if (spec.opening != Opening::Free || stated.isEmpty())
        return QString::fromUtf8(openingName(spec.opening));
    const QString letters = lettersOf(stated).remove("gomoku").remove("renju");
    for (const OpeningRule& rule : openingRules()) {
        if (const QString name = QString::fromUtf8(rule.name); lettersOf(name) == letters)
            return name;
    }
    const std::string_view known = formats::openingOfRifRule(0, stated.toStdString());
    return known.empty() ? stated : QString::fromUtf8(known);
}

bool Rules::goBy(const QString& name) const {
    QStringList sets{ruleSet()};
    if (sets.first() == "freestyle" || sets.first() == "standard")
        sets << "gomoku";
    QStringList names = sets;
    for (const QString& start : sets + QStringList{QString()})
        names << start + opening() << start + (stated.isEmpty() ? opening() : stated);
    return std::ranges::count(names, lettersOf(name), lettersOf) > 0;
}

QString dayName(Day day) {
    QStringList parts;
    for (const Day part : {day / 10'000, day / 100 % 100, day % 100}) {
        if (part == 0)
            break;
        parts.append(QString::number(part).rightJustified(2, u'0'));
    }
    return parts.join(u'-');
}

QString rootProperty(const Record& record, std::string_view name) {
    const Notes notes = record.tree.packedNotes(NodeId::Root).unpacked();
    const auto found = std::ranges::find(notes.properties, name, &Property::name);
    return found == notes.properties.end() || found->values.empty()
               ? QString()
               : asName(formats::unescaped(found->values.front()));
}

Entry entryOf(const Record& record) {
    Entry entry{.heading = {.rules = {record.spec, rootProperty(record, formats::rifRuleProperty)},
                            .event = asName(record.event),
                            .day = dayIn(record.date)}};
    const Position end = playThrough(record, entry);
    entry.ending = end.outcome().ending;
    entry.heading.result = {end.outcome().over(), end.outcome().winner};

    for (int index = 0; index < record.spec.players; ++index) {
        const Seat seat = end.seatOf(colourAt(index));
        const Participant& player = record.participants.at(indexOf(seat));
        const bool playedHere = player.level > 0 || !record.id.empty();
        entry.heading.players.append(player.name.empty() && playedHere ? Phrases::name(record, seat)
                                                                       : asName(player.name));
    }
    entry.fingerprint = withIdentity(entry.fingerprint, record, end);
    return entry;
}

} // namespace inarow::database
