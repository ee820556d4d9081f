#include "app/database/connection.hpp"

#include "app/database/wording.hpp"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace inarow::database {
namespace {

Fault faultOf(const QSqlError& error) {
    return {error.databaseText().isEmpty() ? error.driverText() : error.databaseText()};
}

} // namespace

Connection::Connection(const QString& path, std::stop_token stop) : stop_(std::move(stop)) {
    static const bool hasDriver = QSqlDatabase::isDriverAvailable("QSQLITE");
    if (!hasDriver)
        throw Fault{Wording::tr("Qt's driver for SQLite is not installed")};
    database_ = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    // SQLite gives some relative names a meaning, such as ":memory:".
    database_.setDatabaseName(QFileInfo(path).absoluteFilePath());
    database_.setConnectOptions("QSQLITE_BUSY_TIMEOUT=100");
    if (!database_.open()) {
        close();
        throw Fault{Wording::tr("the file cannot be opened")};
    }
}

Connection::~Connection() {
    close();
}

void Connection::close() {
    const QString name = database_.connectionName();
    database_ = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Connection::prepare(const QString& sql) const {
    QSqlQuery query(database_);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw faultOf(query.lastError());
    return query;
}

void Connection::run(QSqlQuery& query, const QVariantList& values) {
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (!query.exec())
        throw faultOf(query.lastError());
}

QSqlQuery Connection::run(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

bool Connection::next(QSqlQuery& query) {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw faultOf(query.lastError());
    return false;
}

QVariant Connection::valueOf(const QString& sql, const QVariantList& values) const {
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

void Connection::runWhenFree(const QString& sql) const {
    constexpr int sqliteBusy = 5;
    constexpr int triesInAMinute = 600;
    for (int tries = 0; tries < triesInAMinute; ++tries) {
        QSqlQuery query(database_);
        if (query.exec(sql))
            return;
        if ((query.lastError().nativeErrorCode().toInt() & 0xFF) != sqliteBusy)
            throw faultOf(query.lastError());
        if (stop_.stop_requested())
            break;
    }
    throw Fault{Wording::tr("another program keeps the file locked")};
}

} // namespace inarow::database
