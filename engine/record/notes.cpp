#include <inarow/notes.hpp>

#include <map>
#include <memory>

namespace inarow {
namespace {

// Numbers are LEB128: seven bits a byte, with the top bit set in all but the last.
constexpr unsigned moreBytes = 0x80;

void putNumber(std::string& bytes, std::size_t number) {
    for (; number >= moreBytes; number /= moreBytes)
        bytes += static_cast<char>(number % moreBytes + moreBytes);
    bytes += static_cast<char>(number);
}

std::size_t takeNumber(std::string_view& bytes) {
    std::size_t number = 0;
    for (std::size_t weight = 1;; weight *= moreBytes) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        number += byte % moreBytes * weight;
        if (byte < moreBytes)
            return number;
    }
}

} // namespace

PackedNotes::PackedNotes(const Notes& notes) {
    addComment(notes.comment);
    for (const Mark& mark : notes.marks)
        addMark(mark);
    for (const Property& property : notes.properties) {
        add(Tag::NewProperty, property.name);
        for (const std::string& value : property.values)
            addValue(value);
    }
}

PackedNotes::PackedNotes(PackedNotes&& other) noexcept
    : bytes_(std::move(other.bytes_)), view_(other.view_.exchange(nullptr)) {}

PackedNotes& PackedNotes::operator=(PackedNotes other) noexcept {
    bytes_.swap(other.bytes_);
    dropView();
    return *this;
}

Notes PackedNotes::unpacked() const {
    Notes notes;
    std::map<std::string_view, std::size_t> places;
    std::size_t property = 0;
    for (std::string_view rest = bytes_; !rest.empty();) {
        const auto tag = static_cast<Tag>(takeNumber(rest));
        const std::size_t length = takeNumber(rest);
        const std::string_view text = rest.substr(0, length);
        rest.remove_prefix(length);
        if (tag == Tag::Comment) {
            notes.comment.append(notes.comment.empty() ? "" : "\n").append(text);
        } else if (tag == Tag::Mark) {
            const auto shape = static_cast<Mark::Shape>(takeNumber(rest));
            const auto column = static_cast<int>(takeNumber(rest));
            const auto row = static_cast<int>(takeNumber(rest));
            notes.marks.push_back({{column, row}, shape, std::string(text)});
        } else if (tag == Tag::Value) {
            notes.properties.at(property).values.emplace_back(text);
        } else {
            const std::size_t next = notes.properties.size();
            property = tag == Tag::NewProperty ? next : places.emplace(text, next).first->second;
            if (property == next)
                notes.properties.push_back({std::string(text), {}});
        }
    }
    return notes;
}

const Notes& PackedNotes::view() const {
    const Notes* known = view_;
    if (known != nullptr)
        return *known;
    auto fresh = std::make_unique<const Notes>(unpacked());
    return view_.compare_exchange_strong(known, fresh.get()) ? *fresh.release() : *known;
}

void PackedNotes::addComment(std::string_view text) {
    if (!text.empty())
        add(Tag::Comment, text);
}

void PackedNotes::addMark(const Mark& mark) {
    add(Tag::Mark, mark.label);
    for (const int number : {static_cast<int>(mark.shape), mark.cell.column, mark.cell.row})
        putNumber(bytes_, static_cast<unsigned>(number));
}

void PackedNotes::addProperty(std::string_view name) {
    add(Tag::Property, name);
}

void PackedNotes::addValue(std::string_view value) {
    add(Tag::Value, value);
}

void PackedNotes::add(Tag tag, std::string_view text) {
    putNumber(bytes_, static_cast<std::size_t>(tag));
    putNumber(bytes_, text.size());
    bytes_ += text;
    dropView();
}

void PackedNotes::dropView() {
    delete view_.exchange(nullptr);
}

} // namespace inarow
