/* Has LLVM and Clang allocate from the pool. This is linked only where they and the C++ library are
 * inside the compiler's library, so that no other `delete` meets these blocks. The forms for arrays
 * and those that do not throw call these. */
#include "backend/support/pool.h"

#include <cstdlib>
#include <new>

namespace {

void *checked(void *memory) {
    if (!memory)
        throw std::bad_alloc();
    return memory;
}

} // namespace

void *operator new(size_t size) {
    return checked(pool_allocate(size));
}

void *operator new(size_t size, std::align_val_t alignment) {
    auto bytes = static_cast<size_t>(alignment);
    if (bytes <= alignof(max_align_t))
        return operator new(size);
    void *memory;
    return checked(posix_memalign(&memory, bytes, size) == 0 ? memory : nullptr);
}

void operator delete(void *memory) noexcept {
    pool_free(memory);
}

void operator delete(void *memory, size_t) noexcept {
    pool_free(memory);
}

void operator delete(void *memory, std::align_val_t) noexcept {
    pool_free(memory);
}

void operator delete(void *memory, size_t, std::align_val_t) noexcept {
    pool_free(memory);
}
