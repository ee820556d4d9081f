#pragma once

#include <atomic>
#include <memory>
#include <vector>

namespace inarow::detail {

/// A growing array whose copies share storage, a page at a time, until one of them writes.
/// Copying a million elements costs a few thousand pointers, and the copy may go to another thread.
template <typename T>
class SharedVector {
public:
    SharedVector() = default;
    SharedVector(const SharedVector& other) : pages_(other.pages_), size_(other.size_) {
        for (const auto& page : pages_)
            page->frozen = true;
    }
    SharedVector(SharedVector&& other) noexcept = default;
    SharedVector& operator=(SharedVector other) noexcept {
        pages_.swap(other.pages_);
        std::swap(size_, other.size_);
        return *this;
    }
    ~SharedVector() = default;

    std::size_t size() const { return size_; }
    const T& operator[](std::size_t index) const {
        return pages_[index / pageSize]->items[index % pageSize];
    }

    T& edit(std::size_t index) { return ownPage(index / pageSize)[index % pageSize]; }

    void append(T item) {
        if (size_ % pageSize == 0)
            pages_.push_back(std::make_shared<Page>());
        ownPage(size_ / pageSize).push_back(std::move(item));
        ++size_;
    }

private:
    static constexpr std::size_t pageSize = 512;

    struct Page {
        std::vector<T> items;
        /// Set for good once the page has been shared; nobody writes to it after that.
        std::atomic<bool> frozen = false;
    };

    std::vector<T>& ownPage(std::size_t number) {
        std::shared_ptr<Page>& page = pages_[number];
        if (page->frozen) {
            auto copy = std::make_shared<Page>();
            copy->items = page->items;
            page = std::move(copy);
        }
        return page->items;
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace inarow::detail
