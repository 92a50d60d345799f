/* Small ints, with no call on Python. A CPyTagged is twice a short int, or a pointer to a long one plus 1. */

/* Boxing and unboxing */

#define NUMBERS 1024
static PyObject *numbers[NUMBERS]; /* from -1 up, each made when first wanted */

static CPy_NOINLINE PyObject *new_number(CPyTagged number) {
    PyObject *object = CPyTagged_StealAsObject(number);
    if (place_of(number + 2) < NUMBERS)
        numbers[place_of(number + 2)] = Py_NewRef(object);
    return object;
}

IN_LINE PyObject *boxed(CPyTagged number) {
    size_t place = place_of(number + 2);
    return likely(place < NUMBERS && numbers[place] != NULL) ? Py_NewRef(numbers[place]) : new_number(number);
}

#define CPyTagged_StealAsObject boxed
#define PyLong_FromLongLong(number) ((uint64_t)(number) < NUMBERS ? boxed((number) << 1) : (PyLong_FromLongLong)(number))

/* An int of one digit or none, read with no branch on which: counters are 0 about as often as not. */
#if PY_VERSION_HEX >= 0x030c0000
#define IS_SMALL(object) PyUnstable_Long_IsCompact((PyLongObject *)(object))
#define SMALL(object) ((CPyTagged)PyUnstable_Long_CompactValue((PyLongObject *)(object)) << 1)
#else
#define IS_SMALL(object) ((size_t)(Py_SIZE(object) + 1) < 3)
#define SMALL(object) ((CPyTagged)(Py_SIZE(object) * (Py_ssize_t)((PyLongObject *)(object))->ob_digit[0]) << 1)
#endif

static CPy_NOINLINE CPy_COLD CPyTagged large(PyObject *object, bool borrow) {
    return borrow ? CPyTagged_BorrowFromObject(object) : CPyTagged_FromObject(object);
}

#define CPyTagged_FromObject(object) (likely(IS_SMALL(object)) ? SMALL(object) : large(object, false))
#define CPyTagged_BorrowFromObject(object) (likely(IS_SMALL(object)) ? SMALL(object) : large(object, true))

/* mypyc multiplies through Python's ints if either is negative, and never divides in line. */

IN_LINE CPyTagged times(CPyTagged left, CPyTagged right) {
    Py_ssize_t product;
    if (likely(!((left | right) & 1) && !__builtin_mul_overflow((Py_ssize_t)left, (Py_ssize_t)right >> 1, &product)))
        return product;
    return CPyTagged_Multiply_(left, right);
}

#define CHECKED(name, overflows, original) \
    IN_LINE CPyTagged name(CPyTagged left, CPyTagged right) { \
        Py_ssize_t result; \
        if (likely(!((left | right) & 1)) && likely(!overflows((Py_ssize_t)left, (Py_ssize_t)right, &result))) \
            return result; \
        return original(left, right); \
    }
CHECKED(sum, __builtin_add_overflow, CPyTagged_Add_)
CHECKED(difference, __builtin_sub_overflow, CPyTagged_Subtract_)

#define CPyTagged_Add sum
#define CPyTagged_Subtract difference
#define CPyTagged_Multiply times

IN_LINE CPyTagged over(CPyTagged left, CPyTagged right) {
    if (likely((left | right) >> 32 == 0 && !((left | right) & 1) && right != 0))
        return (CPyTagged)((uint32_t)left / (uint32_t)right) << 1;
    return CPyTagged_FloorDivide(left, right);
}

#define CPyTagged_FloorDivide over

/* `counter[seat] += 1` and its like, which mypyc does on the boxed numbers */

#define IN_PLACE(name, original, operator) \
    static inline PyObject *name(PyObject *left, PyObject *right) { \
        if (likely(PyLong_CheckExact(left) && PyLong_CheckExact(right) && IS_SMALL(left) && IS_SMALL(right))) \
            return boxed(SMALL(left) operator SMALL(right)); \
        return original(left, right); \
    }
IN_PLACE(plus, PyNumber_InPlaceAdd, +)
IN_PLACE(minus, PyNumber_InPlaceSubtract, -)
IN_PLACE(either, PyNumber_InPlaceOr, |)
IN_PLACE(both, PyNumber_InPlaceAnd, &)

#define PyNumber_InPlaceAdd plus
#define PyNumber_InPlaceSubtract minus
#define PyNumber_InPlaceOr either
#define PyNumber_InPlaceAnd both
