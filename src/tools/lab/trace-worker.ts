// A page's thread for one Tracer.

import { expose } from 'comlink';
import { Tracer } from '../../engine/render/trace/tracer.ts';

expose(new Tracer());
