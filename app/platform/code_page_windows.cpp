#include "app/platform/code_page.hpp"

#include <QString>

#include <windows.h>

namespace inarow {

std::optional<QByteArray> CodePage::toUtf8(QByteArrayView text) const {
    // Wine lacks GB18030. GBK is all of it but the rarest characters.
    const UINT page = number == 54936 && !IsValidCodePage(number) ? 936 : number;
    if (!IsValidCodePage(page))
        return std::nullopt;
    const auto size = static_cast<int>(text.size());
    std::wstring wide(MultiByteToWideChar(page, 0, text.data(), size, nullptr, 0), L'\0');
    MultiByteToWideChar(page, 0, text.data(), size, wide.data(), static_cast<int>(wide.size()));
    return QString::fromStdWString(wide).toUtf8();
}

} // namespace inarow
