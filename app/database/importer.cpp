#include "app/database/importer.hpp"

#include "app/database/hash.hpp"
#include "app/database/store.hpp"
#include "app/database/wording.hpp"
#include "app/formats/rif.hpp"
#include "app/formats/writing.hpp"

#include <QDirIterator>

#include <unordered_map>
#include <unordered_set>

namespace inarow::database {
namespace {

using formats::GameFile;
using formats::LoadedGame;
using formats::ReadError;

/// Whether the moves that were left out are ones that the game needs. After a five, or a forfeit
/// for the impossible move itself, they are not.
bool lacksItsEnd(const LoadedGame& game, Ending ending) {
    constexpr std::array offTheBoard{Ending::None, Ending::Resignation, Ending::Timeout,
                                     Ending::Agreement};
    return game.cutShort && std::ranges::count(offTheBoard, ending) > 0;
}

QString nameOfGame(const Record& record, const Heading& heading) {
    QStringList parts;
    if (const QString id = rootProperty(record, formats::rifIdProperty); !id.isEmpty())
        parts.append("id " + id);
    if (!heading.players.contains(QString()))
        parts.append(heading.players.join(" – "));
    return parts.join(", ");
}

class Importer {
public:
    Importer(QString database, const formats::ReadOptions& options)
        : database_(std::move(database)), options_(options) {}

    ImportReport run(const QStringList& paths) && {
        try {
            if (QFileInfo::exists(database_))
                readCatalogue();
            for (const QString& path : paths)
                list(path);
            for (const File& file : files_) {
                if (stopped())
                    break;
                readFile(file);
                bytesDone_ += file.size;
            }
            commit();
        } catch (const Fault& fault) {
            stopped(); // Cancel also ends the wait for a lock.
            report_.error = fault.reason;
        }
        return std::move(report_);
    }

private:
    struct File {
        QString path;
        double size = 0;
    };

    bool stopped() {
        report_.cancelled = options_.stop.stop_requested();
        return report_.cancelled;
    }

    void list(const QString& path) {
        const auto add = [this](const QFileInfo& file) {
            files_.push_back({file.filePath(), static_cast<double>(file.size() + 1)});
            bytes_ += files_.back().size;
        };
        const QFileInfo given(path);
        if (!given.isDir())
            return add(given);
        if (!given.isReadable())
            return note({.path = path, .reason = Wording::tr("the folder cannot be read")});
        const auto before = std::ssize(files_);
        QDirIterator found(path, QDir::Files, QDirIterator::Subdirectories);
        while (found.hasNext() && !stopped()) {
            const QFileInfo file = found.nextFileInfo();
            if (formats::formatOfPath(file.fileName()) || file.fileName().endsWith(".rif.gz"))
                add(file);
            else
                ++report_.otherFiles;
        }
        std::ranges::sort(files_.begin() + before, files_.end(), {}, &File::path);
    }

    void readFile(const File& source) {
        constexpr double indexShare = 0.2;
        const auto reach = [&](double share) {
            if (options_.progress)
                options_.progress((bytesDone_ + share * source.size) / bytes_);
        };
        const auto opened =
            GameFile::fromPath(source.path, {options_.stated, options_.stop,
                                             [&](double done) { reach(done * indexShare); }});
        if (const auto* const error = std::get_if<ReadError>(&opened))
            return note({.path = source.path}, *error);

        const auto& file = std::get<GameFile>(opened);
        const formats::ReadOptions quiet{options_.stated, options_.stop};
        repeats_.clear();
        // What is said of every game of a collection is about the file, and is said once.
        std::optional<QStringList> shared;
        for (int index = 0; index < file.count() && !stopped(); ++index) {
            const Problem where{.path = source.path, .game = file.count() > 1 ? index + 1 : 0};
            const auto read = file.game(index, quiet);
            if (const auto* const game = std::get_if<LoadedGame>(&read)) {
                if (!shared)
                    shared = game->skipped == 0 ? std::optional(game->warnings) : std::nullopt;
                else
                    shared->removeIf([game](auto& each) { return !game->warnings.contains(each); });
                take(*game, file.format(), where);
            } else {
                note(where, std::get<ReadError>(read));
            }
            reach(indexShare + (1 - indexShare) * (index + 1) / file.count());
        }
        if (shared && !shared->isEmpty() &&
            (file.count() > 1 || file.format() == formats::Format::Rif))
            note({.path = source.path, .reason = shared->join("; "), .leftOut = false});
    }

    void take(const LoadedGame& game, formats::Format format, Problem where) {
        Entry entry = entryOf(game.record);
        const bool empty = entry.heading.moves == 0 && game.record.setup.stones.empty();
        if (empty || game.skipped > 0) {
            where.name = nameOfGame(game.record, entry.heading);
            where.reason =
                game.skipped > 0 ? game.warnings.join("; ") : Wording::tr("it has no moves");
            where.leftOut = empty || lacksItsEnd(game, entry.ending);
            note(where);
            if (where.leftOut)
                return;
        }
        // Where a file numbers its games, or names nobody, two that look alike are two games.
        if (format == formats::Format::Rif || entry.heading.players.contains(QString())) {
            if (const int earlier = repeats_[entry.fingerprint]++; earlier > 0)
                entry.fingerprint = chained(entry.fingerprint, earlier);
        }
        if (known_.contains(entry.fingerprint)) {
            ++report_.duplicates;
            return;
        }
        QByteArray record = formats::write(game.record, formats::Format::InARow);
        batchBytes_ += sizeof(Entry) + record.size() + entry.postings.size() * sizeof(Posting);
        batch_.push_back({std::move(entry), std::move(record)});
        if (constexpr std::size_t fullBatch = 16 << 20; batchBytes_ >= fullBatch)
            commit();
    }

    void note(const Problem& problem) {
        report_.leftOut += int{problem.leftOut};
        if (report_.problems.size() < ImportReport::mostProblems)
            report_.problems.push_back(problem);
    }

    void note(Problem where, const ReadError& error) {
        where.reason = error.message;
        if (!stopped())
            note(where);
    }

    void readCatalogue() {
        Store store(database_, options_.stop);
        store.beginReading();
        catchUp(store);
    }

    void catchUp(const Store& store) {
        const qint64 origin = catalogue_.origin;
        std::size_t old = catalogue_.games.size();
        store.catchUp(catalogue_);
        if (catalogue_.origin != origin || catalogue_.games.size() < old) {
            known_.clear();
            old = 0;
        }
        for (const Facts& game : std::span(catalogue_.games).subspan(old))
            known_.insert(game.fingerprint);
        report_.total = static_cast<int>(catalogue_.games.size());
    }

    void commit() {
        if (batch_.empty())
            return;
        if (const DiskError error = makeFolderFor(QFileInfo(database_).absoluteFilePath()))
            throw Fault{*error};
        Store store(database_, options_.stop);
        store.beginWriting();
        // Another import may have added some of these since they were read.
        catchUp(store);
        const auto duplicates = std::erase_if(batch_, [this](const Store::NewGame& game) {
            return !known_.insert(game.entry.fingerprint).second;
        });
        store.append(catalogue_, batch_);
        store.commit();
        report_.duplicates += static_cast<int>(duplicates);
        report_.added += static_cast<int>(batch_.size());
        report_.total += static_cast<int>(batch_.size());
        batch_.clear();
        batchBytes_ = 0;
    }

    QString database_;
    const formats::ReadOptions& options_;
    std::vector<File> files_;
    double bytes_ = 0;
    double bytesDone_ = 0;

    Catalogue catalogue_;
    std::unordered_set<std::uint64_t> known_;
    /// How often each fingerprint has come in this file.
    std::unordered_map<std::uint64_t, int> repeats_;
    std::vector<Store::NewGame> batch_;
    std::size_t batchBytes_ = 0;
    ImportReport report_;
};

} // namespace

QString Problem::text() const {
    QString where = QDir::toNativeSeparators(path);
    if (game > 0)
        //: %1 is a file, and %2 the number of a game in it.
        where = Wording::tr("%1, game %2").arg(where, QString::number(game));
    if (!name.isEmpty())
        where += " (" + name + ')';
    return (leftOut ? Wording::tr("left out: %1: %2") : Wording::tr("warning: %1: %2"))
        .arg(where, reason);
}

ImportReport importGames(const QString& database, const QStringList& paths,
                         const formats::ReadOptions& options) {
    return Importer(database, options).run(paths);
}

} // namespace inarow::database
