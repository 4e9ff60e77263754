// The worker's entry.

import { serve } from "./worker-functions";

serve();
