#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <stop_token>

namespace inarow::database {

/// Thrown within this layer, and never out of it.
struct Fault {
    /// One line of plain text.
    QString reason;
};

/// An open SQLite file, for use on one thread. Closing it undoes what was not committed.
class Connection {
public:
    Connection(const QString& path, std::stop_token stop);
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection();

    QSqlQuery prepare(const QString& sql) const;
    static void run(QSqlQuery& query, const QVariantList& values);
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// Steps to the next row. Unlike QSqlQuery::next(), it does not take a fault for the end.
    static bool next(QSqlQuery& query);
    /// The first column of the first row, or null.
    QVariant valueOf(const QString& sql, const QVariantList& values = {}) const;
    /// For a statement that takes a lock. It waits for other programs, until told to stop.
    void runWhenFree(const QString& sql) const;

private:
    void close();

    QSqlDatabase database_;
    std::stop_token stop_;
};

} // namespace inarow::database
