#include "app/cli/command.hpp"
#include "app/net/invitation.hpp"
#include "app/platform/system.hpp"
#include "app/platform/termination.hpp"
#include "app/server/server.hpp"

#include <QDateTime>
#include <QEventLoop>
#include <QStandardPaths>

namespace inarow::cli {
namespace {

void addServeOptions(QCommandLineParser& parser) {
    const net::Limits usual;
    parser.addOptions({
        {"listen",
         Wording::tr("Listen here; 127.0.0.1:%1 by default. Port 0 picks a free one.")
             .arg(net::defaultPort),
         "address:port"},
        {"data", Wording::tr("Keep the rooms in this folder."), "folder"},
        {"cert", Wording::tr("Speak TLS, with this PEM certificate chain."), "file"},
        {"key", Wording::tr("The certificate's PEM key."), "file"},
        {"max-rooms", Wording::tr("The most rooms in use; %1 by default.").arg(usual.rooms), "n"},
        {"max-rooms-per-address",
         Wording::tr("The most rooms in use for one address; %1 by default.")
             .arg(usual.roomsPerAddress),
         "n"},
        {"max-connections",
         Wording::tr("The most connections; %1 by default.").arg(usual.connections), "n"},
        {"trust-proxy", Wording::tr("Believe the X-Forwarded-For of the proxy at this IP address."),
         "address"},
        {"allow-origin", Wording::tr("Let web pages from this origin connect."), "origin"},
    });
}

void readListenOption(const QString& text, net::ServerOptions& options) {
    const QString host = text.section(':', 0, -2).remove('[').remove(']');
    bool isPort = false;
    options.port = text.section(':', -1).toUShort(&isPort);
    if (!isPort || !(host.isEmpty() || host == "localhost" || options.address.setAddress(host)))
        throw Failure{Status::WrongUsage,
                      Wording::tr("--listen takes an IP address and a port, such as 127.0.0.1:%1, "
                                  "not “%2”")
                          .arg(QString::number(net::defaultPort), text)};
}

net::Access readAccess(const QCommandLineParser& parser) {
    net::Access access;
    for (const QString& text : parser.values("trust-proxy")) {
        if (access.proxies.emplace_back(QString(text).remove('[').remove(']')).isNull())
            throw Failure{Status::WrongUsage,
                          Wording::tr("--trust-proxy takes an IP address, not “%1”").arg(text)};
    }
    for (const QString& text : parser.values("allow-origin")) {
        const std::optional<QString> origin = net::originNamed(text);
        if (!origin)
            throw Failure{Status::WrongUsage,
                          Wording::tr("--allow-origin takes a scheme and a host, such as "
                                      "https://example.org, not “%1”")
                              .arg(text)};
        access.origins.append(*origin);
    }
    return access;
}

net::ServerOptions readServerOptions(const QCommandLineParser& parser) {
    if (!parser.positionalArguments().isEmpty())
        throw Failure{Status::WrongUsage, Wording::tr("serve takes only options, not “%1”")
                                              .arg(parser.positionalArguments().constFirst())};
    if (parser.isSet("cert") != parser.isSet("key"))
        throw Failure{Status::WrongUsage, Wording::tr("--cert and --key go together")};

    net::ServerOptions options{.folder = parser.value("data"), .port = net::defaultPort};
    if (options.folder.isEmpty())
        options.folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                         "/inarow/server";
    if (parser.isSet("listen"))
        readListenOption(parser.value("listen"), options);
    net::Limits& limits = options.limits;
    limits.rooms = numberOption(parser, "max-rooms", 1).value_or(limits.rooms);
    limits.roomsPerAddress =
        numberOption(parser, "max-rooms-per-address", 1).value_or(limits.roomsPerAddress);
    limits.connections = numberOption(parser, "max-connections", 1).value_or(limits.connections);
    options.access = readAccess(parser);
    if (parser.isSet("cert")) {
        const auto tls = net::readCertificate(parser.value("cert"), parser.value("key"));
        if (const auto* const problem = std::get_if<QString>(&tls))
            throw Failure{Status::BadInput, *problem};
        options.tls = std::get<QSslConfiguration>(tls);
    }
    return options;
}

void serve(const QCommandLineParser& parser, Console& console) {
    const auto log = [&console](const QString& line) {
        console.tell(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs) + ' ' + line);
    };
    QEventLoop loop;
    {
        net::Server server(readServerOptions(parser));
        QObject::connect(&server, &net::Server::logged, log);
        allowAllOpenFiles(); // Each connection is one.
        ignoreBrokenPipes(); // The log's reader may go away.
        if (const std::optional<QString> problem = server.start())
            throw Failure{Status::BadInput, *problem};
        onTermination(loop, [&loop] { loop.quit(); });
        log(QStringLiteral("started with %1 rooms").arg(server.rooms()));
        console.print(server.url().toString());
        loop.exec();
    }
    log("stopped");
}

} // namespace

Command serveCommand() {
    return {.name = "serve",
            .arguments = "",
            .summary = Wording::tr("Host online rooms, with no window."),
            .example = "serve --listen 127.0.0.1:7455 --data rooms",
            .addOptions = addServeOptions,
            .run = serve};
}

} // namespace inarow::cli
