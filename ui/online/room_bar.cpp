#include "ui/online/room_bar.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHostAddress>
#include <QLineEdit>
#include <QPushButton>

namespace inarow {
namespace {

QPushButton* makeBarButton(const QString& name, const QString& text) {
    auto* const button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("compact", true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

RoomBar::RoomBar(const net::Client& client, bool hosting)
    : client_(client), hosting_(hosting), status_(makeParagraph()),
      showLinks_(makeBarButton("showLinks", tr("Links"))), leave_(makeBarButton("leaveRoom", {})),
      links_(new QWidget), play_(makeLinkRow("play", tr("To play"))),
      watch_(makeLinkRow("watch", tr("To watch"))), reach_(makeParagraph()) {
    status_->setObjectName("roomStatus");
    reach_->setObjectName("roomReach");
    reach_->setProperty("quiet", true);
    showLinks_->setCheckable(true);

    auto* const grid = new QGridLayout(links_);
    grid->setContentsMargins(0, 2, 0, 2);
    grid->setVerticalSpacing(4);
    for (int line = 0; const LinkRow& row : {play_, watch_}) {
        grid->addWidget(row.label, line, 0);
        grid->addWidget(row.link, line, 1);
        grid->addWidget(row.copy, line++, 2);
    }
    grid->addWidget(reach_, 2, 1, 1, 2);
    auto* const top = new QHBoxLayout;
    top->setSpacing(6);
    top->addWidget(status_, 1);
    top->addWidget(showLinks_);
    top->addWidget(leave_);
    auto* const card = new QFrame;
    card->setProperty("card", true);
    auto* const rows = new QVBoxLayout(card);
    rows->setContentsMargins(12, 5, 8, 5);
    rows->setSpacing(4);
    rows->addLayout(top);
    rows->addWidget(links_);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 2);
    layout->addWidget(card);

    connect(showLinks_, &QPushButton::toggled, this, &RoomBar::refresh);
    connect(leave_, &QPushButton::clicked, this, &RoomBar::leaveRequested);
    connect(&client, &net::Client::changed, this, &RoomBar::refresh);
    refresh();
}

RoomBar::LinkRow RoomBar::makeLinkRow(const char* name, const QString& label) {
    const LinkRow row{new QLabel(label), new QLineEdit,
                      makeBarButton(name + QStringLiteral("Copy"), tr("Copy"))};
    row.link->setObjectName(name + QStringLiteral("Link"));
    row.link->setReadOnly(true);
    row.label->setBuddy(row.link);
    row.copy->setAccessibleDescription(label);
    row.copy->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Copied")) + 24);
    connect(row.copy, &QPushButton::clicked, this, [this, row] {
        QGuiApplication::clipboard()->setText(row.link->text());
        play_.copy->setText(tr("Copy"));
        watch_.copy->setText(tr("Copy"));
        row.copy->setText(tr("Copied"));
    });
    return row;
}

void RoomBar::showNewLinks() {
    linksAreNew_ = true;
    refresh();
}

void RoomBar::refresh() {
    const net::RoomState* const roomState = client_.roomState();
    const bool failed = client_.state() == net::Client::State::Failed;
    const bool inLobby = roomState != nullptr && (linksAreNew_ || roomState->vacant().any()) &&
                         !client_.playLink().isEmpty();
    if (std::exchange(inLobby_, inLobby) != inLobby)
        showLinks_->setChecked(inLobby);

    setAndAnnounce(*status_, status());
    leave_->setText(hosting_ ? tr("Stop hosting") : tr("Leave"));
    showLinks_->setVisible(roomState != nullptr && !failed);
    links_->setVisible(showLinks_->isChecked() && !failed);
    if (links_->isHidden())
        return;
    for (const auto& [row, link] :
         {std::pair(play_, client_.playLink()), std::pair(watch_, client_.watchLink())}) {
        if (row.link->text() != link) {
            row.link->setText(link);
            row.link->setCursorPosition(0);
        }
        for (QWidget* const part : std::initializer_list<QWidget*>{row.label, row.link, row.copy})
            part->setVisible(!link.isEmpty());
    }
    reach_->setText(
        linksAreNew_
            ? tr("The game has a new address, so send the others these new links. %1").arg(reach())
            : reach());
}

QString RoomBar::status() const {
    const std::optional<net::Error>& error = client_.lastError();
    if (client_.state() == net::Client::State::Failed)
        return error->sentence();
    if (error)
        return (client_.players().any() ? tr("%1 Your seat is held. Trying again…")
                                        : tr("%1 Trying again…"))
            .arg(error->sentence());
    if (client_.state() == net::Client::State::Connecting)
        return tr("Connecting to %1…").arg(client_.invitation().server.authority());
    const int watchers = client_.attendance().watchers;
    return watchers == 0 ? whoAmI()
                         : tr("%1 Spectators: %2.").arg(whoAmI(), QString::number(watchers));
}

QString RoomBar::whoAmI() const {
    const net::RoomState& roomState = *client_.roomState();
    const Record& record = roomState.game().record();
    QStringList names;
    for (int index = 0; index < record.spec.players; ++index) {
        if (client_.players()[roomState.playerAt(seatAt(index))] &&
            record.participants.at(index).level == 0)
            names << Phrases::name(record, seatAt(index));
    }
    if (!names.isEmpty())
        return tr("You are playing online as %1.").arg(names.join(tr(", ")));
    if (hosting_)
        return tr("You are hosting.");
    const bool cameToPlay = !client_.playLink().isEmpty() && client_.players().none();
    return cameToPlay && roomState.vacant().none() ? tr("Every seat is taken, so you are watching.")
                                                   : tr("You are watching.");
}

QString RoomBar::reach() const {
    const QUrl& server = client_.invitation().server;
    if (server.host() == "localhost" || QHostAddress(server.host()).isLoopback())
        return tr("These links work on this computer only.");
    const QString who =
        hosting_ ? tr("Anyone on your network who has a link can use it.")
                 : tr("Anyone who can reach %1 and has a link can use it.").arg(server.host());
    return server.scheme() == "wss" ? who : tr("%1 The connection is not encrypted.").arg(who);
}

} // namespace inarow
