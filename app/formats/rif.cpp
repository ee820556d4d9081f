#include "app/formats/rif.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"

#include <QBuffer>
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

/// From the first element on, which leaves out the declaration and any entities.
QByteArray elementsInUtf8(const FileIndex& contents, QStringList& warnings) {
    const std::string_view text = contents.text();
    const std::size_t start = std::min(text.find("<database"), text.find("<game"));
    checkPlain(start != std::string_view::npos && !hasCrowdedTag(text));
    const std::string_view elements = text.substr(start);
    if (isUtf8(elements))
        return QByteArray::fromRawData(elements.data(), std::ssize(elements));

    QXmlStreamReader prolog(contents.bytes.first(std::min<qsizetype>(start, 200)).trimmed());
    prolog.readNext();
    const QByteArray named = legacyCharset(prolog.documentEncoding().toString().toStdString());
    return decoded(elements, named.isEmpty() ? detectedCharset(elements, warnings) : named);
}

class RifReader {
public:
    RifReader(const QByteArray& elements, Progress& pace) : pace_(pace) {
        input_.setData(elements);
        input_.open(QIODevice::ReadOnly);
    }

    QByteArray sgf(QStringList& warnings) && {
        // The tables may stand after the games.
        forEachElement([this] { readTableRow(); });
        forEachElement([this] {
            if (xml_.name() == u"game")
                readGame();
        });
        if (xml_.hasError()) {
            const QString fault =
                Wording::tr("the XML is damaged, and was read only as far as that: %1")
                    .arg(xml_.errorString().remove('.'));
            if (out_.isEmpty())
                failAsDamaged(fault);
            warnings.append(fault);
        }
        return std::move(out_);
    }

private:
    using Table = std::map<int, std::string>;

    /// Whether there is more. An element that is nested too deeply ends the reading.
    bool advance() {
        constexpr int deepest = 16;
        pace_.reach(passes_ * input_.size() + input_.pos(), 2 * input_.size());
        xml_.readNext();
        depth_ += int{xml_.isStartElement()} - int{xml_.isEndElement()};
        checkPlain(depth_ <= deepest);
        return !xml_.atEnd();
    }

    template <typename Visit>
    void forEachElement(Visit visit) {
        input_.seek(0);
        xml_.setDevice(&input_);
        depth_ = 0;
        while (advance()) {
            if (xml_.isStartElement())
                visit();
        }
        ++passes_;
    }

    std::string attribute(const char* name) const {
        return xml_.attributes().value(QLatin1String(name)).trimmed().toString().toStdString();
    }

    std::string lookUp(const Table& table, const char* name) const {
        const auto found = table.find(toNumber(attribute(name)).value_or(-1));
        return found == table.end() ? "" : found->second;
    }

    void readTableRow() {
        const std::optional<int> id = toNumber(attribute("id"));
        if (!id)
            return;
        if (xml_.name() == u"player") {
            players_[*id] = trimmed(attribute("name") + ' ' + attribute("surname"));
        } else if (xml_.name() == u"rule") {
            rules_[*id] = attribute("name");
        } else if (xml_.name() == u"tournament") {
            events_[*id] = attribute("name");
            const std::string start = attribute("start");
            dates_[*id] = start.empty() || start.starts_with("0000") ? attribute("year") : start;
        }
    }

    void add(std::string_view name, std::string_view text) {
        if (text.empty())
            return;
        std::string property;
        put(property, name, escaped(text));
        out_.append(property.data(), std::ssize(property));
        // A name is stored once, and is written out for each of its games.
        if (out_.size() > std::max<qint64>(3 * input_.size(), 1 << 24))
            throw ReadError{ReadError::Kind::TooLarge,
                            Wording::tr("the file repeats very long names in too many games")};
    }

    void readGame() {
        static const std::map<std::string, std::string_view> results{
            {"1", "B+"}, {"1.0", "B+"}, {"0.5", "0"}, {"0,5", "0"}, {"0", "W+"}, {"0.0", "W+"}};
        const qsizetype start = out_.size();
        out_ += "(;SZ[15]";
        // The database also holds Gomoku, where only an exact five wins.
        const QString rule = QString::fromStdString(lookUp(rules_, "rule"));
        add("RU", rule.contains("gomoku", Qt::CaseInsensitive) ? "Standard" : "Renju");
        add("PB", lookUp(players_, "black"));
        add("PW", lookUp(players_, "white"));
        add("EV", lookUp(events_, "tournament"));
        add("DT", lookUp(dates_, "tournament"));
        add("RO", attribute("round"));
        add("ALT", attribute("alt"));
        add("SWAP", attribute("swap"));
        const std::string score = attribute("bresult");
        add("RE", results.contains(score) ? results.at(score) : score);

        std::string moves;
        std::string info;
        std::string* text = nullptr;
        for (const int depth = depth_; advance() && depth_ >= depth;) {
            if (xml_.isStartElement() && depth_ == depth + 1)
                text = xml_.name() == u"move" ? &moves : &info;
            if (xml_.isCharacters() && depth_ > depth && text != nullptr)
                *text += xml_.text().toString().toStdString();
        }
        add("C", trimmed(info));
        addMoves(moves);
        out_ += ")\n";
        if (xml_.hasError() && trimmed(moves).empty())
            out_.truncate(start);
    }

    void addMoves(std::string_view list) {
        const auto isGap = [](char c) { return isSpace(c) || c == ',' || c == ';'; };
        for (bool black = true; takeWhile(list, isGap), !list.empty(); black = !black) {
            checkMoveCount(++moves_);
            const std::string_view word = takeWhile(list, std::not_fn(isGap));
            out_ += ';';
            // In SGF some other words are moves too, such as "hh".
            const bool known = parseCell(word) || isWord(word, "pass");
            add(black ? "B" : "W", std::string(word) + (known ? "" : "?"));
        }
    }

    Progress& pace_;
    QBuffer input_;
    QXmlStreamReader xml_;
    int passes_ = 0;
    int depth_ = 0;
    qint64 moves_ = 0;
    Table players_;
    Table rules_;
    Table events_;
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
    contents.bytes =
        RifReader(elementsInUtf8(contents, contents.warnings), pace).sgf(contents.warnings);
    indexSgf(contents, pace.silent());
    contents.format = Format::Rif;
}

} // namespace inarow::formats
