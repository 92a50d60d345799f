/* Goes between mypyc's runtime and the C that it generates.

   Each macro in these files stands in for a call that mypyc emits. It does the common case in line, with its bounds
   checked, and leaves every other case, and every error, to the original. tests/in_line/ holds each to what Python does. */

/* The marks of scripts/c_hints.py. What is seldom run is much of the C, and is not worth the time to optimise.
   A small function looks large to the compiler, which counts its handling of errors. */
#if defined(__GNUC__) && !defined(__clang__)
#define SELDOM_RUN __attribute__((optimize("O0")))
#define SMALL_FUNCTION inline __attribute__((always_inline))
#define KNOWN(fact) ((fact) ? (void)0 : __builtin_unreachable())
#else
#define SELDOM_RUN
#define SMALL_FUNCTION
#define KNOWN(fact)
#endif

#if defined(__GNUC__) && !defined(Py_GIL_DISABLED) && SIZEOF_VOID_P == 8

#define IN_LINE static inline __attribute__((always_inline))

IN_LINE size_t place_of(CPyTagged index) {
    return index >> 1 | index << 63; /* a negative or a long int comes out beyond any list */
}

#include "lists.h"
#include "numbers.h"

/* Errors and long ints are rare, so the compiler should lay them out of the way. CPyTagged_DecRef is not
   among these, because GCC then takes the end of many a function for rare too. */

#define RARE(function) extern __typeof__(function) function __attribute__((cold))
RARE(CPy_AddTraceback);
RARE(CPy_AttributeError);
RARE(CPy_TypeError);
RARE(CPy_TypeErrorTraceback);
RARE(CPyTagged_IsEq_);
RARE(CPyTagged_IsLt_);
RARE(CPyLong_AsInt64_);
RARE(CPyTagged_FromInt64);
RARE(CPyTagged_Add_);
RARE(CPyTagged_Subtract_);
RARE(CPyTagged_Multiply_);
RARE(CPyTagged_BitwiseLongOp_);
RARE(CPyTagged_Lshift_);
RARE(CPyTagged_Rshift_);

#endif
