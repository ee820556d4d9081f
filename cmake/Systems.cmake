# What each compiler and system needs, so that the programs behave alike on all of them.
if(MSVC)
    add_compile_options(/utf-8 /bigobj /permissive- /Zc:preprocessor)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    # A fused multiply and add rounds differently, which would change a search.
    add_compile_options(-ffp-contract=off)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # The searches recurse deeply. This gives every thread the 8 MiB of stack that it has on Linux.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC spills AVX registers with aligned moves, but aligns Windows's stack to only 16 bytes.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    # A unity build has more sections than a plain object file can hold.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL AppleClang)
    add_compile_options(-fexperimental-library) # For std::jthread and std::stop_token.
endif()
