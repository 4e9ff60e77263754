// build/files/files.js
var Bulletins = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    BulletinsFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_bulletins_free(ptr, 0);
  }
  /**
   * Adds to the latest client's.
   * @param {any} lines
   */
  add(lines) {
    const ret = wasm.bulletins_add(this.__wbg_ptr, lines);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  /**
   * Begins the next client's.
   * @param {string | null} [client]
   */
  begin(client) {
    var ptr0 = isLikeNone(client) ? 0 : passStringToWasm0(client, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    var len0 = WASM_VECTOR_LEN;
    wasm.bulletins_begin(this.__wbg_ptr, ptr0, len0);
  }
  /**
   * With no client yet.
   */
  constructor() {
    const ret = wasm.bulletins_new();
    this.__wbg_ptr = ret;
    BulletinsFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * As `html`, `xlsx` or `csv`.
   * @param {string} format
   * @param {any} date
   * @param {string | null} [warning]
   * @returns {Uint8Array}
   */
  write(format, date, warning) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(format, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(warning) ? 0 : passStringToWasm0(warning, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.bulletins_write(this.__wbg_ptr, ptr0, len0, date, ptr1, len1);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v3 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v3;
  }
};
if (Symbol.dispose) Bulletins.prototype[Symbol.dispose] = Bulletins.prototype.free;
var DetailsJob = class _DetailsJob {
  static __wrap(ptr) {
    const obj = Object.create(_DetailsJob.prototype);
    obj.__wbg_ptr = ptr;
    DetailsJobFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    DetailsJobFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_detailsjob_free(ptr, 0);
  }
  /**
   * What it has read.
   * @returns {any}
   */
  details() {
    const ret = wasm.detailsjob_details(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * Nothing if `id` is no control number.
   * @param {string} id
   * @returns {DetailsJob | undefined}
   */
  static of(id) {
    const ptr0 = passStringToWasm0(id, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.detailsjob_of(ptr0, len0);
    return ret === 0 ? void 0 : _DetailsJob.__wrap(ret);
  }
  /**
   * What to do now.
   * @param {number} now
   * @returns {any}
   */
  step(now) {
    const ret = wasm.detailsjob_step(this.__wbg_ptr, now);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * Takes a reply.
   * @param {number} id
   * @param {number} status
   * @param {Uint8Array | number[]} body
   * @param {number} now
   */
  take(id, status, body, now) {
    const val2 = +id;
    const val3 = +status;
    const val4 = +now;
    const ptr0 = passArray8ToWasm0(body, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    wasm.detailsjob_take(this.__wbg_ptr, val2, val3, ptr0, len0, val4);
  }
};
if (Symbol.dispose) DetailsJob.prototype[Symbol.dispose] = DetailsJob.prototype.free;
var Opened = class _Opened {
  static __wrap(ptr) {
    const obj = Object.create(_Opened.prototype);
    obj.__wbg_ptr = ptr;
    OpenedFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    OpenedFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_opened_free(ptr, 0);
  }
  /**
   * Reads a file. Every function here throws a `FileError`.
   * @param {string} name
   * @param {Uint8Array} bytes
   * @param {string | null} [column]
   * @returns {Opened}
   */
  static fromFile(name, bytes, column) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(column) ? 0 : passStringToWasm0(column, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.opened_fromFile(ptr0, len0, bytes, ptr1, len1);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return _Opened.__wrap(ret[0]);
  }
  /**
   * Joins `Contents`, each in JSON, into a list of the editais and a list of the tables.
   * @param {string[]} contents
   * @returns {Opened}
   */
  static gathered(contents) {
    const ptr0 = passArrayJsValueToWasm0(contents, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.opened_gathered(ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return _Opened.__wrap(ret[0]);
  }
  /**
   * An array of `Contents`, whose lists lack their rows.
   * @returns {string}
   */
  head() {
    let deferred1_0;
    let deferred1_1;
    try {
      const ret = wasm.opened_head(this.__wbg_ptr);
      deferred1_0 = ret[0];
      deferred1_1 = ret[1];
      return getStringFromWasm0(ret[0], ret[1]);
    } finally {
      wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
    }
  }
  /**
   * The next rows of the list at this place in the head. None after the last.
   * @param {number} place
   * @returns {string | undefined}
   */
  nextRows(place) {
    const ret = wasm.opened_nextRows(this.__wbg_ptr, place);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
};
if (Symbol.dispose) Opened.prototype[Symbol.dispose] = Opened.prototype.free;
var Walk = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    WalkFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_walk_free(ptr, 0);
  }
  /**
   * What it has not read.
   * @returns {any}
   */
  gaps() {
    const ret = wasm.walk_gaps(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * No states means all.
   * @param {any} states
   * @param {any} today
   */
  constructor(states, today) {
    const ret = wasm.walk_new(states, today);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    WalkFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * How far it has come.
   * @returns {any}
   */
  progress() {
    const ret = wasm.walk_progress(this.__wbg_ptr);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * What to do now.
   * @param {number} now
   * @returns {any}
   */
  step(now) {
    const ret = wasm.walk_step(this.__wbg_ptr, now);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
  /**
   * The tenders that the reply adds.
   * @param {number} id
   * @param {number} status
   * @param {Uint8Array | number[]} body
   * @param {number} now
   * @returns {any}
   */
  take(id, status, body, now) {
    const val2 = +id;
    const val3 = +status;
    const val4 = +now;
    const ptr0 = passArray8ToWasm0(body, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.walk_take(this.__wbg_ptr, val2, val3, ptr0, len0, val4);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
  }
};
if (Symbol.dispose) Walk.prototype[Symbol.dispose] = Walk.prototype.free;
var Writer = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    WriterFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_writer_free(ptr, 0);
  }
  /**
   * @param {string} rows
   */
  addRows(rows) {
    const ptr0 = passStringToWasm0(rows, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.writer_addRows(this.__wbg_ptr, ptr0, len0);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  /**
   * @param {string} name
   * @param {string} columns
   */
  addSheet(name, columns) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(name, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(columns, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.writer_addSheet(this.__wbg_ptr, ptr0, len0, ptr1, len1);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  /**
   * @returns {Uint8Array}
   */
  finish() {
    const ptr = this.__destroy_into_raw();
    const ret = wasm.writer_finish(ptr);
    if (ret[3]) {
      throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v1;
  }
  /**
   * @param {boolean} is_workbook
   */
  constructor(is_workbook) {
    const ret = wasm.writer_new(is_workbook);
    this.__wbg_ptr = ret;
    WriterFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
};
if (Symbol.dispose) Writer.prototype[Symbol.dispose] = Writer.prototype.free;
function asPurchases(items) {
  const ptr0 = passArrayJsValueToWasm0(items, wasm.__wbindgen_malloc);
  const len0 = WASM_VECTOR_LEN;
  const ret = wasm.asPurchases(ptr0, len0);
  var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
  wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
  return v2;
}
function findFacts(text) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.findFacts(ptr0, len0);
    deferred2_0 = ret[0];
    deferred2_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function settle(_arguments) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passStringToWasm0(_arguments, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.settle(ptr0, len0);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
      const ret = Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
      const v = arg1;
      const ret = typeof v === "bigint" ? v : void 0;
      getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
      const v = arg0;
      const ret = typeof v === "boolean" ? v : void 0;
      return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
    },
    __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
      const ret = debugString(arg1);
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_in_3f58a9d3b3a7eed2: function(arg0, arg1) {
      const ret = arg0 in arg1;
      return ret;
    },
    __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
      const ret = typeof arg0 === "bigint";
      return ret;
    },
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
      const val = arg0;
      const ret = typeof val === "object" && val !== null;
      return ret;
    },
    __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
      const ret = typeof arg0 === "string";
      return ret;
    },
    __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
      const ret = arg0 === arg1;
      return ret;
    },
    __wbg___wbindgen_jsval_loose_eq_b2f214e2e4b30e36: function(arg0, arg1) {
      const ret = arg0 == arg1;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_assign_6b6bb30388088072: function(arg0, arg1) {
      const ret = Object.assign(arg0, arg1);
      return ret;
    },
    __wbg_call_40b008ba32f73991: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.call(arg1);
        return ret;
      }, arguments);
    },
    __wbg_done_57e08d0be6e30c02: function(arg0) {
      const ret = arg0.done;
      return ret;
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_error_d1fc0193610e0e39: function(arg0) {
      console.error(arg0);
    },
    __wbg_fromCodePoint_84793ae8d520c4b9: function() {
      return handleError(function(arg0) {
        const ret = String.fromCodePoint(arg0 >>> 0);
        return ret;
      }, arguments);
    },
    __wbg_getRandomValues_2dd18d196cda08aa: function() {
      return handleError(function(arg0, arg1) {
        globalThis.crypto.getRandomValues(getArrayU8FromWasm0(arg0, arg1));
      }, arguments);
    },
    __wbg_get_635eea311fa1a291: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_with_ref_key_fc601247060b7204: function(arg0, arg1) {
      const ret = arg0[arg1];
      return ret;
    },
    __wbg_instanceof_ArrayBuffer_12cdaa4161423e6b: function(arg0) {
      let result;
      try {
        result = arg0 instanceof ArrayBuffer;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Map_0b4fc8b62e73f163: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Map;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_instanceof_Uint8Array_d7aeb0dcb3108fea: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Uint8Array;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_isArray_bcf1376d0d732d08: function(arg0) {
      const ret = Array.isArray(arg0);
      return ret;
    },
    __wbg_isSafeInteger_1a35ba4d31e71d38: function(arg0) {
      const ret = Number.isSafeInteger(arg0);
      return ret;
    },
    __wbg_iterator_e4c5e8f68ada7b58: function() {
      const ret = Symbol.iterator;
      return ret;
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_new_13de428334042d26: function(arg0) {
      const ret = new Uint8Array(arg0);
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_4416a2fe2fac9c65: function(arg0, arg1) {
      const ret = new TypeError(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_7075786089b89c5e: function() {
      const ret = /* @__PURE__ */ new Map();
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_cd4348290afae586: function() {
      const ret = new Object();
      return ret;
    },
    __wbg_next_178c1651c11432b3: function(arg0) {
      const ret = arg0.next;
      return ret;
    },
    __wbg_next_af5ac6a08bb0a717: function() {
      return handleError(function(arg0) {
        const ret = arg0.next();
        return ret;
      }, arguments);
    },
    __wbg_normalize_2d352f86793b4b5f: function(arg0, arg1, arg2) {
      const ret = arg0.normalize(getStringFromWasm0(arg1, arg2));
      return ret;
    },
    __wbg_now_463ac581d2fc7ea3: function() {
      const ret = Date.now();
      return ret;
    },
    __wbg_parse_c3f72b5a24f83c01: function() {
      return handleError(function(arg0, arg1) {
        const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
        return ret;
      }, arguments);
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
      const ret = arg0.set(arg1, arg2);
      return ret;
    },
    __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
      arg0[arg1 >>> 0] = arg2;
    },
    __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
      arg0[arg1] = arg2;
    },
    __wbg_toLowerCase_c0c7c927b41fa95c: function(arg0) {
      const ret = arg0.toLowerCase();
      return ret;
    },
    __wbg_value_e0f328965e184931: function(arg0) {
      const ret = arg0.value;
      return ret;
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000004: function(arg0) {
      const ret = BigInt.asUintN(64, arg0);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./files_bg.js": import0
  };
}
var BulletinsFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_bulletins_free(ptr, 1));
var DetailsJobFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_detailsjob_free(ptr, 1));
var OpenedFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_opened_free(ptr, 1));
var WalkFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_walk_free(ptr, 1));
var WriterFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_writer_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function debugString(val) {
  switch (typeof val) {
    // primitive types
    case "number":
    case "boolean":
    case "undefined":
      return `${val}`;
    case "string":
      return JSON.stringify(val);
    case "bigint":
      return `${val}n`;
    case "symbol":
      return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
    case "function":
      return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
    case "object": {
      if (val === null) {
        return "null";
      }
      if (Array.isArray(val)) {
        return "[" + Array.from(val, debugString).join(", ") + "]";
      }
      if (val instanceof Error) {
        return `${val.name}: ${val.message}
${val.stack}`;
      }
      const toStringOutput = toString.call(val);
      const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
      if (className === void 0) {
        return toStringOutput;
      }
      if (className === "Object") {
        try {
          return "Object(" + JSON.stringify(val) + ")";
        } catch (_) {
          return "Object";
        }
      }
      return className;
    }
  }
}
function getArrayJsValueFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  const mem = getDataViewMemory0();
  const result = [];
  for (let i = ptr; i < ptr + 4 * len; i += 4) {
    result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
  }
  wasm.__externref_drop_slice(ptr, len);
  return result;
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (false) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  if (module_or_path === void 0) {
    module_or_path = void 0;
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || false || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// www/files/exchange.ts
var CELLS_AT_ONCE = 2e4;
async function receive(opened, check) {
  try {
    const all = JSON.parse(await opened.head());
    for (const [place, contents] of all.entries()) {
      let next = opened.nextRows(place);
      for (let rows = await next; rows && contents.kind === "list"; rows = await next) {
        next = opened.nextRows(place);
        contents.rows.push(...JSON.parse(rows));
        check?.(contents);
      }
    }
    return all;
  } finally {
    await opened.free();
  }
}
async function send(writer, sheets) {
  const asColumn = (column) => typeof column === "string" ? { name: column, kind: "text" } : column;
  for (const sheet of sheets) {
    await writer.addSheet(sheet.name, toJson(sheet.columns.map(asColumn)));
    let batch = [];
    for (const row of sheet.rows) {
      if (batch.push(row) * row.length < CELLS_AT_ONCE) continue;
      await writer.addRows(toJson(batch));
      batch = [];
    }
    await writer.addRows(toJson(batch));
  }
}
function toJson(value) {
  return JSON.stringify(value).replace(
    /\\(?:\\|ud[89a-f]\w\w)/g,
    (found) => found === "\\\\" ? found : "\uFFFD"
  );
}
function explainTrap(error) {
  if (!["RuntimeError", "RangeError"].includes(Object(error).name)) return error;
  const message = "this file is damaged, or takes too much memory to read";
  return Object.assign(new Error(message, { cause: error }), { code: "file-damaged" });
}

// www/files/classify-edital.ts
async function classifyWithItems(classifier, { text, facts, items }, options, rules) {
  const known = { state: facts.state?.value, value: facts.value?.value };
  const one = async (notice) => (await classifier.classifyMany([notice], options))[0];
  const objeto = await one({ text, ...known });
  if (items.length === 0) return { ...objeto, facts, items };
  const purchases = await rules.asPurchases(items.map((item) => item.text));
  const notices = purchases.map((text2) => ({ text: text2, ...known }));
  const answers = await classifier.classifyMany(notices, { ...options, top: 1, explain: false });
  const labels = answers.flatMap(({ area, niches: niches2 }) => [area, ...niches2.map((it) => it.niche)]);
  const probe = await one({ text: objeto.objeto.text, labels: [...new Set(labels)], ...known });
  const settled = await rules.settle(toJson([objeto, items, answers, probe.matches ?? []]));
  const [{ niches, also, matches }, classified] = JSON.parse(settled);
  return { ...objeto, niches, also, ...matches && { matches }, facts, items: classified };
}

// www/api/errors.ts
var CrivoError = class extends Error {
  name = "CrivoError";
  code;
  /** The file at fault, when it was given by URL or path. */
  url;
  constructor(code, message, details = {}) {
    super(message, "cause" in details ? { cause: details.cause } : void 0);
    this.code = code;
    this.url = details.url;
  }
};
function loadError(code, file, reason, cause) {
  const { role, url } = file;
  const from = url === void 0 ? "" : ` from ${url.startsWith("data:") ? "a data: URL" : url}`;
  const message = `Cannot load the ${role}${from}: ${reason}`;
  return new CrivoError(code, message, cause === void 0 ? { url } : { url, cause });
}
function messageOf(error) {
  return String(error?.message ?? error);
}

// www/api/node.ts
function builtin(id) {
  return globalThis.process?.getBuiltinModule?.(id);
}

// www/api/packaged.ts
function locate(bundled, pathInPackage) {
  let url;
  try {
    url = bundled();
  } catch (cause) {
    const message = `The bundler lost track of crivo/${pathInPackage}: serve that file and pass its URL`;
    throw new CrivoError("not-found", message, { cause });
  }
  if (url.href.startsWith("/")) return installed(pathInPackage) ?? url;
  const moved = /^(.*\/node_modules\/)(?:\.vite\/deps|models)\/[^/]+$/.exec(url.href);
  return moved ? new URL(`${moved[1]}crivo/${pathInPackage}`) : url;
}
function installed(pathInPackage) {
  const [modules, urls] = [builtin("node:module"), builtin("node:url")];
  if (!modules || !urls) return void 0;
  try {
    const manifest = modules.createRequire(urls.pathToFileURL("./")).resolve("crivo/package.json");
    return new URL(pathInPackage, urls.pathToFileURL(manifest));
  } catch {
    return void 0;
  }
}

// www/api/source.ts
async function readSource(role, source) {
  if (ArrayBuffer.isView(source)) {
    const view = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
    return { role, bytes: view.slice() };
  }
  if (isA(source, "ArrayBuffer")) {
    return { role, bytes: new Uint8Array(source.slice(0)) };
  }
  if (isA(source, "Blob", "File")) {
    return { role, bytes: await readBytes({ role }, source) };
  }
  if (source === "" || !isA(source, "String", "URL")) {
    throw new CrivoError("invalid-argument", `The ${role} must be a URL, bytes or a Blob`);
  }
  const file = { role, url: absolute(String(source)) };
  return { ...file, bytes: await readUrl(file) };
}
function absolute(url) {
  try {
    return new URL(url, globalThis.document?.baseURI ?? globalThis.location.href).href;
  } catch {
    return url;
  }
}
function isA(value, ...kinds) {
  return kinds.includes(Object.prototype.toString.call(value).slice("[object ".length, -1));
}
async function readUrl(file) {
  const fs = builtin("node:fs/promises");
  if (!fs || /^(https?|data|blob):/i.test(file.url)) return fetchBytes(file);
  try {
    return await fs.readFile(/^file:/i.test(file.url) ? new URL(file.url) : file.url);
  } catch (error) {
    throw error.code === "ENOENT" ? loadError("not-found", file, "there is no such file", error) : loadError("download-failed", file, messageOf(error), error);
  }
}
async function fetchBytes(file) {
  const response = await fetch(file.url).catch((error) => {
    const hint = file.url.startsWith("file:") ? "A page opened from disk cannot fetch files: serve it over HTTP" : "Check the network, the host's CORS headers and the page's connect-src";
    throw loadError("download-failed", file, `the request failed. ${hint}`, error);
  });
  if (response.ok) return readBytes(file, response);
  await response.body?.cancel().catch(() => {
  });
  const code = [404, 410].includes(response.status) ? "not-found" : "download-failed";
  throw loadError(code, file, `the host answered HTTP ${response.status}`);
}
async function readBytes(file, body) {
  try {
    return new Uint8Array(await body.arrayBuffer());
  } catch (error) {
    throw loadError("download-failed", file, `reading stopped: ${messageOf(error)}`, error);
  }
}

// www/files/wasm.ts
var loading;
function loadReaders(wasm2) {
  loading ??= start(wasm2).catch((error) => {
    loading = void 0;
    throw error;
  });
  return loading;
}
async function start(source) {
  const packaged = () => locate(() => new URL("./files.wasm", import.meta.url), "dist/package/files.wasm");
  const wasm2 = await readSource("wasm", source ?? packaged());
  const awake = setInterval(() => {
  }, 1e3);
  try {
    await __wbg_init({ module_or_path: await WebAssembly.compile(wasm2.bytes) });
  } catch (error) {
    const reason = `it is not this version's readers, or may not run here (${messageOf(error)})`;
    throw loadError("wasm-invalid", wasm2, reason, error);
  } finally {
    clearInterval(awake);
  }
}

// www/files/index.ts
async function open(input, options = {}) {
  const name = options.name ?? input?.name ?? "";
  const [bytes] = await Promise.all([bytesOf(input), loadReaders()]);
  try {
    const [contents] = await receive(Opened.fromFile(name, bytes, options.column?.toString()));
    return contents;
  } catch (error) {
    throw explainTrap(error);
  }
}
async function findFacts2(text) {
  if (typeof text !== "string") throw new TypeError("The text must be a string");
  await loadReaders();
  return JSON.parse(findFacts(text));
}
async function classifyEdital(classifier, edital, options = {}) {
  await loadReaders();
  const read = typeof edital === "string" ? { text: edital, ...await findFacts2(edital) } : edital;
  if (!read?.facts) throw new TypeError("The edital must be a text, or a document from open()");
  return classifyWithItems(classifier, read, options, { asPurchases, settle });
}
async function gather(contents) {
  await loadReaders();
  return await receive(Opened.gathered(contents.map(toJson)));
}
async function write(sheets, format) {
  if (format !== "csv" && format !== "xlsx") throw new TypeError('The format is "csv" or "xlsx"');
  await loadReaders();
  const writer = new Writer(format === "xlsx");
  await send(writer, sheets);
  return writer.finish();
}
async function bytesOf(input) {
  if (typeof input === "string") return new TextEncoder().encode(input);
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  if ("arrayBuffer" in Object(input)) return new Uint8Array(await input.arrayBuffer());
  if ("byteLength" in Object(input)) return new Uint8Array(input);
  throw new TypeError("A file must be a Blob, bytes or a string");
}
export {
  classifyEdital,
  findFacts2 as findFacts,
  gather,
  loadReaders,
  open,
  write
};
