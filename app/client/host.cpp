#include "app/client/host.hpp"

#include <QNetworkInterface>

namespace inarow::net {

Host::~Host() {
    quit();
    wait();
}

void Host::run() {
    QStringList reasons;
    for (const Endpoint& endpoint :
         endpointsFor({options_.address, options_.port}, localNetworkAddress())) {
        options_.address = endpoint.address;
        options_.port = endpoint.port;
        Server server(options_);
        if (const std::optional<QString> reason = server.start()) {
            reasons.append(*reason);
            continue;
        }
        emit listening(server.url());
        exec();
        return;
    }
    emit failed(reasons.first());
}

std::vector<Endpoint> endpointsFor(const Endpoint& wanted,
                                   const std::optional<QHostAddress>& network) {
    std::vector<Endpoint> endpoints{wanted};
    if (wanted.port == 0)
        return endpoints;
    endpoints.push_back({.address = wanted.address});
    if (network && *network != wanted.address && !wanted.address.isLoopback())
        endpoints.push_back({.address = *network});
    return endpoints;
}

// Only a private address will do: "my network" must never mean the whole internet.
std::optional<QHostAddress> localNetworkAddress() {
    std::optional<QHostAddress> best;
    int bestRank = 0;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        if (!adapter.flags().testFlag(QNetworkInterface::IsRunning))
            continue;
        const bool real = adapter.type() == QNetworkInterface::Wifi ||
                          adapter.type() == QNetworkInterface::Ethernet;
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            // Homes mostly use the last of these, and containers' bridges the first.
            int rank = real ? 4 : 1;
            for (const char* const range : {"172.16.0.0/12", "10.0.0.0/8", "192.168.0.0/16"}) {
                if (entry.ip().isInSubnet(QHostAddress::parseSubnet(range)) && rank > bestRank) {
                    best = entry.ip();
                    bestRank = rank;
                }
                ++rank;
            }
        }
    }
    return best;
}

} // namespace inarow::net
