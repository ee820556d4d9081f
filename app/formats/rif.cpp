#include "app/formats/rif.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/rif_opening.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace inarow::formats {
namespace {

/// QXmlStreamReader spends hundreds of bytes on an open element or an attribute, and a database
/// needs few of either.
void checkPlain(bool holds) {
    if (!holds)
        failAsDamaged(Wording::tr("this is XML, but not a RenjuNet database"));
}

bool hasCrowdedTag(std::string_view text) {
    constexpr int mostAttributes = 10'000;
    int attributes = 0;
    return std::ranges::any_of(text, [&attributes](char c) {
        attributes = c == '<' ? 0 : attributes + int{c == '='};
        return attributes > mostAttributes;
    });
}

/// Whether stray bytes are a likelier cause of what is not UTF-8 than another character set is.
bool isMostlyUtf8(std::string_view text) {
    const auto isAscii = [](unsigned char c) { return c < 0x80; };
    qint64 balance = 0;
    while (takeWhile(text, isAscii), !text.empty())
        balance += isUtf8(takeWhile(text, std::not_fn(isAscii))) ? 1 : -1;
    return balance > 0;
}

/// From the first element on, which leaves out the declaration and any entities. It is UTF-8, but
/// for stray bytes.
QByteArray elementsOf(const FileIndex& contents, QStringList& warnings) {
    const std::string_view text = contents.text();
    const std::size_t start = std::min(text.find("<database"), text.find("<game"));
    checkPlain(start != std::string_view::npos && !hasCrowdedTag(text));
    const std::string_view elements = text.substr(start);
    if (isUtf8(elements) || isMostlyUtf8(elements))
        return QByteArray::fromRawData(elements.data(), std::ssize(elements));

    // QXmlStreamReader names only an encoding that this build of Qt can decode.
    static const QRegularExpression declared(R"(encoding\s*=\s*["']([^"']*))");
    const QString prolog =
        QString::fromLatin1(contents.bytes.first(std::min<qsizetype>(start, 200)));
    const QByteArray named = legacyCharset(declared.match(prolog).captured(1).toStdString());
    return decoded(elements, named.isEmpty() ? detectedCharset(elements, warnings) : named);
}

/// Removes the text before the next start tag of one of these names, or all of it.
void skipToTag(std::string_view& text, std::initializer_list<std::string_view> names) {
    const auto skipTo = [&text](auto mark) {
        text.remove_prefix(std::min(text.find(mark), text.size()));
    };
    const auto opens = [&text](std::string_view name) {
        const std::string_view tag = text.substr(1);
        if (tag.size() <= name.size() || !tag.starts_with(name))
            return false;
        const char next = tag[name.size()];
        return isSpace(next) || next == '>' || next == '/';
    };
    while (skipTo('<'), !text.empty() && std::ranges::none_of(names, opens)) {
        if (text.starts_with("<!--"))
            skipTo("-->");
        else if (text.starts_with("<![CDATA["))
            skipTo("]]>");
        else
            text.remove_prefix(1);
    }
}

/// Starts a game that is only the reason why it cannot be read.
constexpr char damageMark = '!';

/// Parses each row on its own, so that damage to one costs no other.
class RifReader {
public:
    RifReader(std::string_view elements, Progress& pace, QStringList& warnings)
        : input_(elements), pace_(pace), warnings_(warnings) {
        xml_.setNamespaceProcessing(false);
    }

    /// The games, one after another. `ends` gets where each of them stops.
    QByteArray games(std::deque<qsizetype>& ends) && {
        readTables();
        const bool cutShort =
            input_.starts_with("<database") && input_.rfind("</database") == std::string_view::npos;
        std::string_view rest = input_;
        for (skipToTag(rest, {"game"}); !rest.empty();) {
            checkMoveCount(std::ssize(ends));
            const std::string_view from = rest;
            rest.remove_prefix(1);
            skipToTag(rest, {"game"});
            done_ = input_.size() - from.size();
            const qsizetype start = out_.size();
            if (openRow(from.substr(0, from.size() - rest.size())))
                readGame();
            if (xml_.hasError()) {
                out_.truncate(start);
                if (cutShort && rest.empty())
                    break;
                out_ += damageMark + xml_.errorString().remove('.').toUtf8();
            }
            ends.push_back(out_.size());
        }
        checkPlain(!ends.empty() || input_.find("<game") != std::string_view::npos);
        if (cutShort)
            warnings_.append(Wording::tr("the XML is damaged: the file stops before its end"));
        return std::move(out_);
    }

private:
    using Table = std::map<int, std::string>;

    /// Stands on the row's start tag, unless that is damaged.
    bool openRow(std::string_view row) {
        xml_.clear();
        xml_.addData(isUtf8(row) ? QByteArray(row.data(), std::ssize(row)) : decoded(row, {}));
        depth_ = 0;
        while (advance() && depth_ == 0) {
        }
        attributes_ = xml_.attributes();
        return !xml_.hasError();
    }

    /// Whether there is more.
    bool advance() {
        constexpr int deepest = 16;
        pace_.reach(done_, input_.size());
        xml_.readNext();
        depth_ += int{xml_.isStartElement()} - int{xml_.isEndElement()};
        if (depth_ > deepest)
            xml_.raiseError(Wording::tr("its elements are nested too deeply"));
        return !xml_.atEnd();
    }

    std::string attribute(const char* name) const {
        return attributes_.value(QLatin1String(name)).trimmed().toString().toStdString();
    }

    int numberIn(const char* name) const { return toNumber(attribute(name)).value_or(-1); }

    static std::string lookUp(const Table& table, int id) {
        const auto found = table.find(id);
        return found == table.end() ? "" : found->second;
    }

    // The tables may stand after the games.
    void readTables() {
        bool damaged = false;
        std::string_view rest = input_;
        while (skipToTag(rest, {"player", "rule", "tournament"}), !rest.empty()) {
            const std::string_view tag = rest.substr(0, rest.find('<', 1));
            rest.remove_prefix(tag.size());
            if (openRow(tag))
                readTableRow();
            else
                damaged = true;
        }
        if (damaged)
            warnings_.append(Wording::tr("the XML is damaged, and some names are missing"));
    }

    void readTableRow() {
        const int id = numberIn("id");
        if (id < 0)
            return;
        if (xml_.name() == u"player") {
            players_[id] = trimmed(attribute("name") + ' ' + attribute("surname"));
        } else if (xml_.name() == u"rule") {
            rules_[id] = attribute("name");
            categories_[id] = attribute("category");
        } else {
            events_[id] = attribute("name");
            eventRules_[id] = attribute("rule");
            std::string start = attribute("start");
            while (start.ends_with("-00"))
                start.resize(start.size() - 3);
            dates_[id] = start.empty() || start.starts_with("0000") ? attribute("year") : start;
        }
    }

    /// The database also holds Gomoku, where only an exact five wins.
    bool isGomoku(int rule) const {
        if (const std::string category = lookUp(categories_, rule);
            category == "1" || category == "2")
            return category == "2";
        if (rules_.contains(rule))
            return QString::fromStdString(rules_.at(rule)).contains("gomoku", Qt::CaseInsensitive);
        return std::ranges::count(std::array{7, 11, 15, 28}, rule) > 0;
    }

    void add(std::string_view name, std::string_view text) {
        if (text.empty())
            return;
        std::string property;
        put(property, name, escaped(text));
        out_.append(property.data(), std::ssize(property));
        // A name is stored once, and is written out for each of its games.
        if (out_.size() > std::max<qint64>(3 * std::ssize(input_), 1 << 24))
            throw ReadError{ReadError::Kind::TooLarge,
                            Wording::tr("the file repeats very long names in too many games")};
    }

    void readGame() {
        static const std::map<std::string, std::string_view> results{
            {"1", "B+"}, {"1.0", "B+"}, {"0.5", "0"}, {"0,5", "0"}, {"0", "W+"}, {"0.0", "W+"}};
        const int event = numberIn("tournament");
        const int rule =
            toNumber(attribute("rule").empty() ? lookUp(eventRules_, event) : attribute("rule"))
                .value_or(-1);
        out_ += "(;SZ[15]";
        add("RU", isGomoku(rule) ? "Standard" : "Renju");
        if (!isGomoku(rule))
            add("OPENING", openingOfRifRule(rule, lookUp(rules_, rule)));
        add(rifIdProperty, attribute("id"));
        add(rifRuleProperty, lookUp(rules_, rule));
        add("PB", lookUp(players_, numberIn("black")));
        add("PW", lookUp(players_, numberIn("white")));
        add("EV", lookUp(events_, event));
        add("DT", lookUp(dates_, event));
        add("RO", attribute("round"));
        add("ALT", attribute("alt"));
        add("SWAP", attribute("swap"));
        const std::string score = attribute("bresult");
        add("RE", results.contains(score) ? results.at(score) : score);

        std::string moves;
        std::string info;
        std::string* text = nullptr;
        while (advance() && depth_ > 0) {
            if (xml_.isStartElement() && depth_ == 2)
                text = xml_.name() == u"move" ? &moves : &info;
            if (xml_.isCharacters() && depth_ > 1 && text != nullptr)
                *text += xml_.text().toString().toStdString();
        }
        add("C", trimmed(info));
        addMoves(moves);
        out_ += ")\n";
    }

    void addMoves(std::string_view list) {
        const auto isGap = [](char c) { return isSpace(c) || c == ',' || c == ';'; };
        // The limit holds for each game, since RenjuNet's whole file has more.
        for (qint64 number = 1; takeWhile(list, isGap), !list.empty(); ++number) {
            checkMoveCount(number);
            const std::string_view word = takeWhile(list, std::not_fn(isGap));
            out_ += ';';
            // In SGF some other words are moves too, such as "hh".
            const bool known = parseCell(word) || isWord(word, "pass");
            add(number % 2 == 1 ? "B" : "W", std::string(word) + (known ? "" : "?"));
        }
    }

    std::string_view input_;
    Progress& pace_;
    QStringList& warnings_;
    std::size_t done_ = 0;
    QXmlStreamReader xml_;
    QXmlStreamAttributes attributes_;
    int depth_ = 0;
    Table players_;
    Table rules_;
    Table categories_;
    Table events_;
    Table eventRules_;
    Table dates_;
    QByteArray out_;
};

} // namespace

bool isXml(std::string_view text) {
    return std::ranges::any_of(std::array{"<?xml", "<database", "<games", "<game "},
                               [text](const char* start) { return text.starts_with(start); }) ||
           (text.starts_with("<!") && text.find("<database") != std::string_view::npos);
}

void indexRif(FileIndex& contents, Progress pace) {
    const QByteArray elements = elementsOf(contents, contents.warnings);
    std::deque<qsizetype> ends;
    contents.bytes =
        RifReader(std::string_view(elements.constData(), elements.size()), pace, contents.warnings)
            .games(ends);
    contents.format = Format::Rif;
    for (qsizetype start = 0; !ends.empty(); ends.pop_front()) {
        contents.games.push_back(contents.text().substr(start, ends.front() - start));
        start = ends.front();
    }
}

Draft readRif(std::string_view game, const PartialSpec& stated, Progress pace) {
    if (game.starts_with(damageMark))
        failAsDamaged(Wording::tr("the XML is damaged: %1").arg(excerpt(game.substr(1), 200)));
    Draft draft = readSgf(game, stated, pace);
    addRifSteps(draft);
    return draft;
}

} // namespace inarow::formats
