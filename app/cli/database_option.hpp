#pragma once

#include "app/cli/command.hpp"
#include "app/database/explorer.hpp"
#include "app/storage/folders.hpp"

namespace inarow::cli {

inline void addDatabaseOption(QCommandLineParser& parser) {
    parser.addOption(
        {"database", Wording::tr("The database's file. Default: the window's own."), "file"});
}

inline QString databaseOption(const QCommandLineParser& parser) {
    if (!parser.isSet("database"))
        return database::pathIn(Folders::standard().data);
    if (parser.value("database").isEmpty())
        throw Failure{Status::WrongUsage, Wording::tr("--database takes the name of a file")};
    return parser.value("database");
}

} // namespace inarow::cli
