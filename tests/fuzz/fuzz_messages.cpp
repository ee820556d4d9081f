#include "app/net/invitation.hpp"
#include "app/net/room_state.hpp"

using namespace inarow;
using namespace inarow::net;

namespace {

void require(bool holds, const char* what, const QByteArray& bytes) {
    if (!holds)
        qFatal("%s:\n%s", what, bytes.constData());
}

/// What is read, once written, must read and be written the same again.
template <typename Variant>
void checkRoundTrip(const Variant& read, Variant (*reader)(const QByteArray&)) {
    std::visit(
        [reader]<typename Message>(const Message& message) {
            if constexpr (!std::is_same_v<Message, Error> &&
                          !std::is_same_v<Message, std::monostate>) {
                const QByteArray bytes = write(message);
                const Variant again = reader(bytes);
                require(!bytes.contains('\n') && !bytes.contains('\t'), "not one line", bytes);
                require(std::holds_alternative<Message>(again) &&
                            write(std::get<Message>(again)) == bytes,
                        "a message changed", bytes);
            }
        },
        read);
}

} // namespace

/// Each line is read as both kinds of message and as a link. A game starts a RoomState, which then
/// gets every event that it accepts.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    constexpr int mostCells = 2500;
    std::optional<RoomState> roomState;
    const auto enter = [&roomState](const Event& event) {
        if (roomState && !roomState->check(event))
            roomState->add(event);
    };
    const QByteArray input = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    for (const QByteArray& line : input.split('\n')) {
        const ClientMessage message = readClientMessage(line);
        const ServerMessage reply = readServerMessage(line);
        checkRoundTrip(message, readClientMessage);
        checkRoundTrip(reply, readServerMessage);
        if (const std::optional<Invitation> link = Invitation::fromText(QString::fromUtf8(line)))
            require(link->socketUrl().isValid(), "a link leads nowhere", line);

        if (const auto* const hello = std::get_if<Hello>(&message);
            hello != nullptr && hello->settings) {
            if (hello->settings->game.spec.width * hello->settings->game.spec.height <= mostCells)
                roomState.emplace(*hello->settings);
        } else if (const auto* const event = std::get_if<Event>(&message)) {
            enter(*event);
        } else if (const auto* const page = std::get_if<Page>(&reply)) {
            std::ranges::for_each(page->events, enter);
        }
    }
    return 0;
}
