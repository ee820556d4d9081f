#include "ui/online/host_dialog.hpp"

#include "app/net/invitation.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/seats_form.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace inarow {
namespace {

enum class Reach { ThisComputer, MyNetwork, Server };

} // namespace

HostDialog::HostDialog(const Settings& settings, std::optional<QHostAddress> networkAddress,
                       QWidget* parent)
    : NewGameDialog(settings, parent), networkAddress_(std::move(networkAddress)),
      reach_(new QComboBox), server_(new QLineEdit(settings->onlineServer)),
      allowHints_(new QCheckBox(tr("Allow &hints"))), explanation_(makeParagraph()) {
    setWindowTitle(tr("Host a game"));
    seats().offerRemoteSeats();
    reach_->setObjectName("reach");
    reach_->addItems({tr("This computer only"), tr("My network"), tr("Through a server")});
    server_->setObjectName("server");
    server_->setAccessibleName(tr("Address of the server"));
    server_->setPlaceholderText(tr("host:port, or wss://host"));
    allowHints_->setObjectName("allowHints");
    allowHints_->setToolTip(tr("Players may use hints and analysis during the game"));
    explanation_->setObjectName("reachWords");
    auto* const label = new QLabel(tr("&Open to"));
    label->setBuddy(reach_);

    auto* const row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(reach_);
    row->addWidget(server_, 1);
    row->addStretch();
    row->addWidget(allowHints_);
    auto* const rows = new QVBoxLayout;
    rows->addLayout(row);
    rows->addWidget(explanation_);
    addSection(rows, tr("Host"));

    connect(reach_, &QComboBox::currentIndexChanged, this, &HostDialog::explainReach);
    explainReach();
}

net::RoomSettings HostDialog::roomSettings() const {
    net::RoomSettings room{GameChoices::of(choices().newRecord()), {}, allowHints_->isChecked()};
    for (int index = 0; index < room.game.spec.players; ++index)
        room.remote[index] = seats().isRemote(seatAt(index));
    return room;
}

std::variant<std::monostate, QHostAddress, QUrl> HostDialog::place() const {
    const auto reach = static_cast<Reach>(reach_->currentIndex());
    if (reach == Reach::ThisComputer)
        return QHostAddress(QHostAddress::LocalHost);
    if (reach == Reach::MyNetwork && networkAddress_)
        return *networkAddress_;
    if (const auto server = net::serverAddress(server_->text()); server && reach == Reach::Server)
        return *server;
    return {};
}

void HostDialog::accept() {
    if (!std::holds_alternative<std::monostate>(place())) {
        NewGameDialog::accept();
    } else if (!server_->isHidden()) {
        setAndAnnounce(*explanation_, tr("Give the server's address, such as example.org:%1 or "
                                         "wss://example.org.")
                                          .arg(net::defaultPort));
        server_->setFocus();
    }
}

void HostDialog::explainReach() {
    const std::array words{
        tr("Only other windows on this computer can join."),
        networkAddress_ ? tr("Anyone on your network who has a link can join, at %1. The "
                             "connection is not encrypted.")
                              .arg(networkAddress_->toString())
                        : tr("This computer is not on a local network. Use a server instead."),
        tr("Anyone who has a link and can reach the server can join. The game goes on while this "
           "window is closed.")};
    setAndAnnounce(*explanation_, words.at(reach_->currentIndex()));
    server_->setVisible(static_cast<Reach>(reach_->currentIndex()) == Reach::Server);
}

} // namespace inarow
